import{Br as e,Di as t,En as n,Ir as r,Jr as i,Oi as a,Xn as o,Xr as s,Zr as c,ai as l,bi as u,ki as d,qr as f,ri as p,wi as m,xr as h,yr as g}from"./app.js";import{n as _,t as v}from"./numbers.js";import{n as y,s as b}from"./wording.js";import{r as x,t as S}from"./PrintButton.js";import{t as C}from"./saveFile.js";function w({entries:e}){let{tell:t,say:n,player:r,square:a,money:o}=i(),{exact:s,time:c}=v(),l=e=>[e.square===void 0?``:a(e.square,e.country),e.other&&r(e.other)].filter(Boolean).join(` · `);return f(`table`,{class:`journal`,children:[f(`thead`,{children:f(`tr`,{children:[f(`th`,{scope:`col`,children:t(`debrief.journal.time`)}),f(`th`,{scope:`col`,children:t(`debrief.what`)}),f(`th`,{scope:`col`,children:t(`debrief.asset.cash`)}),f(`th`,{scope:`col`,children:[`± `,t(`debrief.statement.netWorth`)]})]})}),f(`tbody`,{children:e.map((e,t)=>f(`tr`,{children:[f(`td`,{children:c(e.seconds)}),f(`td`,{children:[n({key:`debrief.kind.${e.kind}`,facts:{country:e.country}}),` `,f(`small`,{children:l(e)})]}),f(`td`,{children:e.cash!==0n&&(e.cash>0?`+`:``)+o(e.cash,e.country)}),f(`td`,{children:e.gain!==0&&s(e.gain,`+`)})]},t))})]})}var T=`body {
  max-width: 44rem;
  margin: auto;
  padding: 1rem;
  border-top: 0.5rem solid #f4b93c;
  background: #fffaee;
  color: #14284b;
  font-family: Jost, system-ui, sans-serif;
  font-variant-numeric: tabular-nums;
  overflow-wrap: break-word;
}

h2,
.statement h3 {
  border-bottom: 2px solid;
}

dl > div {
  display: flex;
  gap: 1em;
  justify-content: space-between;
  padding-left: 1em;
}

dl > :is(.group, .total) {
  margin-top: 0.4em;
  padding: 0;
  font-weight: 700;
}

dd {
  white-space: nowrap;
}

section h3 {
  font-size: 1em;
}

section p {
  white-space: pre-line;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.85em;
  text-align: left;
}

:is(th, td) {
  padding: 0.2em;
  border-bottom: 1px solid #dcc99e;
}

:is(th, td):nth-child(n + 3) {
  text-align: right;
}
`,E=[`cash`,`land`,`buildings`,`mortgages`,`inTransit`];function D({label:e,amount:t,look:n}){return f(`div`,{class:n,children:[f(`dt`,{children:e}),f(`dd`,{children:t})]})}function O({statement:e}){let{firstCountry:t}=c(),{tell:n,say:r,table:a,money:o}=i(),{exact:s}=v(),l=(e,t,n)=>f(d,{children:[f(D,{look:`group`,label:e,amount:s(t,`+`)}),n.map(e=>f(D,{label:r({key:`debrief.kind.${e.kind}`,facts:{country:e.country}}),amount:s(e.amount,`+`)},e.kind+e.country))]}),u=e=>f(d,{children:[f(D,{look:`group`,label:a(e.country),amount:s(e.worth)}),E.filter(t=>e[t]).map(t=>f(D,{label:n(`debrief.asset.${t}`),amount:o(e[t],e.country)},t))]}),p=f(D,{look:`total`,label:n(`debrief.statement.netWorth`),amount:s(e.netWorth)});return f(`div`,{class:`statement`,children:[f(`div`,{children:[f(`h3`,{children:n(`debrief.statement.incomeStatement`)}),f(`dl`,{class:`figures`,children:[f(D,{look:`group`,label:n(`debrief.kind.start`),amount:s(e.opening)}),l(n(`debrief.tab.income`),e.totalIncome,e.income),l(n(`debrief.statement.expenses`),e.totalExpenses,e.expenses),e.currency.length>0&&l(n(`debrief.statement.currency`),e.totalCurrency,e.currency),p]})]}),f(`div`,{children:[f(`h3`,{children:n(`debrief.statement.balanceSheet`)}),f(`dl`,{class:`figures`,children:[e.holdings.map(u),p]})]}),f(`small`,{children:[n(`debrief.statement.rounding`,{worth:o(e.wholeNetWorth,t)}),` `,e.steadyNetWorth!==void 0&&n(`debrief.steady`,{country:t})]})]})}function k({statement:n}){let{tell:r}=i(),o=h(),{viewer:s}=c(),l=b(),u=m(null),[p,g]=t(),_=r(`debrief.statement.of`,{player:n.player});async function v(){let e=s.role===`player`?await o(`showAnswers`,{},{unbidden:!0}):void 0;g(e??{answers:[],polls:[]})}return a(()=>{u.current&&(C(`${_.replace(/[^\p{L}\p{N}]+/gu,`-`)}.html`,A(_,u.current),`text/html`),g(void 0))},[p,_]),f(d,{children:[f(e,{onClick:()=>void v(),children:r(`polls.statement.save`)}),p&&f(`div`,{ref:u,hidden:!0,children:[f(`h1`,{children:_}),f(O,{statement:n}),p.answers.length>0&&f(`h2`,{children:r(`polls.statement.answers`)}),p.polls.flatMap(e=>p.answers.filter(t=>t.poll===e.id).map(t=>f(`section`,{children:[f(`h3`,{children:l.question(e)}),f(`p`,{children:l.answer(e,t)})]},e.id))),f(`h2`,{children:r(`debrief.journal`)}),f(w,{entries:n.journal})]})]})}function A(e,t){let n=document.implementation.createHTMLDocument(e),r=e=>{let t=n.createElement(`meta`);for(let[n,r]of Object.entries(e))t.setAttribute(n,r);return t};return n.documentElement.lang=document.documentElement.lang,n.head.prepend(r({charset:`utf-8`}),r({name:`viewport`,content:`width=device-width`})),n.body.append(...[...t.children].map(e=>e.cloneNode(!0))),`<!doctype html>
${n.documentElement.outerHTML.replace(`</head>`,`<style>${T}</style></head>`)}`}function j({statement:e}){let{tell:t}=i();return f(d,{children:[f(O,{statement:e}),f(o,{title:t(`debrief.journal`),children:f(w,{entries:e.journal})}),f(k,{statement:e}),f(S,{label:t(`debrief.statement.print`),children:f(M,{statement:e,withJournal:!0})})]})}function M({statement:e,withJournal:t}){let{tell:n}=i();return f(x,{children:f(`div`,{class:`statement-sheet`,children:[f(`h1`,{children:n(`debrief.statement.of`,{player:e.player})}),f(O,{statement:e}),t&&f(`h3`,{children:n(`debrief.journal`)}),t&&f(w,{entries:e.journal})]})})}var N=g([`debrief`,...y],function(e){let{tell:t}=i();return`player`in e&&e.unfolded?f(F,{player:e.player}):`player`in e?f(o,{title:t(`debrief.statement.own`),children:f(F,{player:e.player})}):f(o,{title:t(`debrief.tab.statements`),children:f(P,{among:e.among})})});function P({among:e}){let{tell:r}=i(),[a,o]=t(``);return f(d,{children:[f(n,{label:r(`debrief.player`),among:e,value:a,onChange:o}),a&&f(F,{player:a})]})}function F({player:e}){let t=c().world.players.map(({name:e})=>e);return f(I,{player:e},[e,...t].join())}function I({player:n}){let{tell:o,say:d}=i(),m=r(),[h,g]=t(),v=c();if(a(()=>{h||m(_.method.getStatement,{player:n}).then(g)},[m,n,h]),h?.refusal)return f(`div`,{class:`warning`,role:`alert`,children:[f(`p`,{children:d(h.refusal)}),f(e,{onClick:()=>g(void 0),children:o(`debrief.again`)})]});let{statement:y,names:b={},countries:x=[]}=h?.reply??{};return y?f(s.Provider,{value:function(e,t,n){let r=Object.entries(t).map(([e,t])=>u(l,{id:e,name:t}));return r.length?e.with(u(p,{world:{...e.world,players:r},countries:n}),0):e}(v,b,x),children:f(j,{statement:y})}):f(`p`,{role:`status`,children:o(`debrief.statement.coming`)})}export{N as default};