import{$r as e,Gi as t,Hi as n,Ir as r,Ki as i,Ri as a,Rr as o,Si as s,Un as c,bi as l,di as u,mi as d,pi as f,pr as p,qi as m,ri as h,ui as g}from"./app.js";import{r as _,t as v}from"./numbers.js";import{n as y,s as b}from"./wording.js";import{r as x,t as S}from"./PrintButton.js";import{t as C}from"./saveFile.js";function w({entries:e}){let{tell:t,say:n,player:r,square:i,money:a}=u(),{exact:o,time:s}=v(),c=e=>[e.square===void 0?``:i(e.square,e.country),e.other&&r(e.other)].filter(Boolean).join(` · `);return g(`table`,{class:`journal`,children:[g(`thead`,{children:g(`tr`,{children:[g(`th`,{scope:`col`,children:t(`debrief.journal.time`)}),g(`th`,{scope:`col`,children:t(`debrief.what`)}),g(`th`,{scope:`col`,children:t(`debrief.asset.cash`)}),g(`th`,{scope:`col`,children:[`± `,t(`debrief.statement.netWorth`)]})]})}),g(`tbody`,{children:e.map((e,t)=>g(`tr`,{children:[g(`td`,{children:s(e.seconds)}),g(`td`,{children:[n({key:`debrief.kind.${e.kind}`,facts:{country:e.country}}),` `,g(`small`,{children:c(e)})]}),g(`td`,{children:e.cash!==0n&&(e.cash>0?`+`:``)+a(e.cash,e.country)}),g(`td`,{children:e.gain!==0&&o(e.gain,`+`)})]},t))})]})}var T=`body {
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
`,E=[`cash`,`land`,`buildings`,`mortgages`,`inTransit`,`loans`];function D({label:e,amount:t,look:n}){return g(`div`,{class:n,children:[g(`dt`,{children:e}),g(`dd`,{children:t})]})}function O({statement:e}){let{firstCountry:t}=d(),{tell:n,say:r,table:i,money:a}=u(),{exact:o}=v(),s=(e,t,n)=>g(m,{children:[g(D,{look:`group`,label:e,amount:o(t,`+`)}),n.map(e=>g(D,{label:r({key:`debrief.kind.${e.kind}`,facts:{country:e.country}}),amount:o(e.amount,`+`)},e.kind+e.country))]}),c=e=>g(m,{children:[g(D,{look:`group`,label:i(e.country),amount:o(e.worth)}),E.filter(t=>e[t]).map(t=>g(D,{label:n(`debrief.asset.${t}`),amount:a(e[t],e.country)},t))]}),l=g(D,{look:`total`,label:n(`debrief.statement.netWorth`),amount:o(e.netWorth)});return g(`div`,{class:`statement`,children:[g(`div`,{children:[g(`h3`,{children:n(`debrief.statement.incomeStatement`)}),g(`dl`,{class:`figures`,children:[g(D,{look:`group`,label:n(`debrief.kind.start`),amount:o(e.opening)}),s(n(`debrief.tab.income`),e.totalIncome,e.income),s(n(`debrief.statement.expenses`),e.totalExpenses,e.expenses),e.currency.length>0&&s(n(`debrief.statement.currency`),e.totalCurrency,e.currency),l]})]}),g(`div`,{children:[g(`h3`,{children:n(`debrief.statement.balanceSheet`)}),g(`dl`,{class:`figures`,children:[e.holdings.map(c),l]})]}),g(`small`,{children:[n(`debrief.statement.rounding`,{worth:a(e.wholeNetWorth,t)}),` `,e.steadyNetWorth!==void 0&&n(`debrief.steady`,{country:t})]})]})}function k({statement:e}){let{tell:r}=u(),a=o(),{viewer:s}=d(),c=b(),l=n(null),[f,p]=t(),_=r(`debrief.statement.of`,{player:e.player});async function v(){let e=s.role===`player`?await a(`showAnswers`,{},{unbidden:!0}):void 0;p(e??{answers:[],polls:[]})}return i(()=>{l.current&&(C(`${_.replace(/[^\p{L}\p{N}]+/gu,`-`)}.html`,A(_,l.current),`text/html`),p(void 0))},[f,_]),g(m,{children:[g(h,{onClick:()=>void v(),children:r(`polls.statement.save`)}),f&&g(`div`,{ref:l,hidden:!0,children:[g(`h1`,{children:_}),g(O,{statement:e}),f.answers.length>0&&g(`h2`,{children:r(`polls.statement.answers`)}),f.polls.flatMap(e=>f.answers.filter(t=>t.poll===e.id).map(t=>g(`section`,{children:[g(`h3`,{children:c.question(e)}),g(`p`,{children:c.answer(e,t)})]},e.id))),g(`h2`,{children:r(`debrief.journal`)}),g(w,{entries:e.journal})]})]})}function A(e,t){let n=document.implementation.createHTMLDocument(e),r=e=>{let t=n.createElement(`meta`);for(let[n,r]of Object.entries(e))t.setAttribute(n,r);return t};return n.documentElement.lang=document.documentElement.lang,n.head.prepend(r({charset:`utf-8`}),r({name:`viewport`,content:`width=device-width`})),n.body.append(...[...t.children].map(e=>e.cloneNode(!0))),`<!doctype html>
${n.documentElement.outerHTML.replace(`</head>`,`<style>${T}</style></head>`)}`}function j({statement:e}){let{tell:t}=u();return g(m,{children:[g(O,{statement:e}),g(p,{title:t(`debrief.journal`),children:g(w,{entries:e.journal})}),g(k,{statement:e}),g(S,{label:t(`debrief.statement.print`),children:g(M,{statement:e,withJournal:!0})})]})}function M({statement:e,withJournal:t}){let{tell:n}=u();return g(x,{children:g(`div`,{class:`statement-sheet`,children:[g(`h1`,{children:n(`debrief.statement.of`,{player:e.player})}),g(O,{statement:e}),t&&g(`h3`,{children:n(`debrief.journal`)}),t&&g(w,{entries:e.journal})]})})}var N=r([`debrief`,...y],function(e){let{tell:t}=u();return`player`in e&&e.unfolded?g(F,{player:e.player}):`player`in e?g(p,{title:t(`debrief.statement.own`),children:g(F,{player:e.player})}):g(p,{title:t(`debrief.tab.statements`),children:g(P,{among:e.among})})});function P({among:e}){let{tell:n}=u(),[r,i]=t(``);return g(m,{children:[g(c,{label:n(`debrief.player`),among:e,value:r,onChange:i}),r&&g(F,{player:r})]})}function F({player:e}){let t=d().world.players.map(({name:e})=>e);return g(I,{player:e},[e,...t].join())}function I({player:n}){let{tell:r,say:o}=u(),c=e(),[p,m]=t(),v=d();if(i(()=>{p||c(_.method.getStatement,{player:n}).then(m)},[c,n,p]),p?.refusal)return g(`div`,{class:`warning`,role:`alert`,children:[g(`p`,{children:o(p.refusal)}),g(h,{onClick:()=>m(void 0),children:r(`debrief.again`)})]});let{statement:y,names:b={},countries:x=[]}=p?.reply??{};return y?g(f.Provider,{value:function(e,t,n){let r=Object.entries(t).map(([e,t])=>a(s,{id:e,name:t}));return r.length?e.with(a(l,{world:{...e.world,players:r},countries:n}),0):e}(v,b,x),children:g(j,{statement:y})}):g(`p`,{role:`status`,children:r(`debrief.statement.coming`)})}export{N as default};