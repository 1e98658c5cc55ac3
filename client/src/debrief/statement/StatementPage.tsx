import type { Holding, IncomeLine, Statement } from "../../gen/protos/debrief_pb";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { useNumbers } from "../numbers";
import "./statement.css";

const ASSETS = ["cash", "land", "buildings", "mortgages", "inTransit", "loans"] as const;

function Row({ label, amount, look }: { label: string; amount: string; look?: "group" | "total" }) {
  return (
    <div class={look}>
      <dt>{label}</dt>
      <dd>{amount}</dd>
    </div>
  );
}

/** How a player's net worth came about, and what it consists of. */
export function StatementPage({ statement }: { statement: Statement }) {
  const { firstCountry: country } = useRoom();
  const { tell, say, table, money } = useTranslator();
  const { exact } = useNumbers();

  const group = (label: string, total: number, lines: IncomeLine[]) => (
    <>
      <Row look="group" label={label} amount={exact(total, "+")} />
      {lines.map((line) => (
        <Row
          key={line.kind + line.country}
          label={say({ key: `debrief.kind.${line.kind}`, facts: { country: line.country } })}
          amount={exact(line.amount, "+")}
        />
      ))}
    </>
  );
  const held = (holding: Holding) => (
    <>
      <Row look="group" label={table(holding.country)} amount={exact(holding.worth)} />
      {ASSETS.filter((asset) => holding[asset]).map((asset) => (
        <Row
          key={asset}
          label={tell(`debrief.asset.${asset}`)}
          amount={money(holding[asset], holding.country)}
        />
      ))}
    </>
  );
  const netWorth = (
    <Row look="total" label={tell("debrief.statement.netWorth")} amount={exact(statement.netWorth)} />
  );

  return (
    <div class="statement">
      <div>
        <h3>{tell("debrief.statement.incomeStatement")}</h3>
        <dl class="figures">
          <Row look="group" label={tell("debrief.kind.start")} amount={exact(statement.opening)} />
          {group(tell("debrief.tab.income"), statement.totalIncome, statement.income)}
          {group(tell("debrief.statement.expenses"), statement.totalExpenses, statement.expenses)}
          {statement.currency.length > 0 &&
            group(tell("debrief.statement.currency"), statement.totalCurrency, statement.currency)}
          {netWorth}
        </dl>
      </div>
      <div>
        <h3>{tell("debrief.statement.balanceSheet")}</h3>
        <dl class="figures">
          {statement.holdings.map(held)}
          {netWorth}
        </dl>
      </div>
      <small>
        {tell("debrief.statement.rounding", { worth: money(statement.wholeNetWorth, country) })}{" "}
        {statement.steadyNetWorth !== undefined && tell("debrief.steady", { country })}
      </small>
    </div>
  );
}
