import { sum } from "d3-array";
import type { PegSales } from "../../gen/protos/debrief_pb";
import { useTranslator } from "../../i18n/translator";
import type { ChartProps } from "../charts/figures";
import { useJump } from "../context";
import { useNumbers } from "../numbers";
import { ChartFrame } from "../plots/ChartFrame";
import { largest } from "../plots/layout";
import { LinePlot } from "../plots/LinePlot";
import "./market.css";
import { everPegged, runOn, timesOf } from "./marketFigures";
import { useCurrency } from "./useCurrency";

const MOST_FIXINGS = 4;
const MOST_NAMES = 4;

/** A peg's reserves as they drained, and who sold at which fixing. */
export function ReservesChart({ figures }: ChartProps) {
  const { tell, player } = useTranslator();
  const { amount, percent, time, whole } = useNumbers();
  const { currency, picker } = useCurrency(everPegged(figures), ({ sales }) =>
    sum(sales, ({ sold }) => sold),
  );
  if (!currency) return <p class="nothing">{tell("debrief.nothing")}</p>;

  const { country, quotations, sales, happenings } = currency;
  const { outcome, seconds, peak, fall, sold, fees } = runOn(currency);
  const title = tell("debrief.title.market_reserves");
  const finding = tell(`debrief.market.peg.${outcome}`, {
    country,
    time: time(seconds),
    count: peak?.sellers.length ?? 0,
    offered: amount(peak?.offered ?? 0),
    reserves: amount(peak?.reserves ?? 0),
    fall: percent(fall),
    saved: amount(sold * fall),
    fees: amount(fees),
  });
  // The line ends with the peg, a fixing after its last reserves.
  const pegged = quotations.slice(0, quotations.map(({ regime }) => regime).lastIndexOf("peg") + 2);

  return (
    <ChartFrame
      title={title}
      finding={finding}
      reading={tell("debrief.reading.market_reserves")}
      controls={picker}
      cells={() => [
        (["fixing", "reserves", "offered", "sold", "bets", "sellers"] as const).map((column) =>
          tell(`debrief.market.column.${column}`),
        ),
        ...sales.map((sale) => [
          time(sale.seconds),
          ...[sale.reserves, sale.offered, sale.sold].map(amount),
          whole(sale.bets),
          sale.sellers.map(player).join(", "),
        ]),
      ]}
    >
      <div class="pair">
        <LinePlot
          title={tell("debrief.market.column.reserves")}
          timeline={timesOf({ ...currency, quotations: pegged })}
          shocks={[]}
          spans={happenings
            .filter(({ seq, kind }) => seq <= (pegged.at(-1)?.seq ?? 0) && kind !== "float")
            .map((each) => ({
              from: each,
              to: each,
              label: tell(`debrief.market.mark.${markOf(each.kind)}`),
            }))}
          lines={[{ label: "", skipped: 0, values: pegged.map(({ reserves = 0 }) => reserves) }]}
          fromZero
          format={amount}
          width={720}
        />
        <WhoRan sales={sales} />
      </div>
    </ChartFrame>
  );
}

const MARKS = ["broken", "let_go", "defend", "controls", "peg", "fixed"] as const;
const markOf = (kind: string) => MARKS.find((mark) => mark === kind) ?? "none";

function WhoRan({ sales }: { sales: PegSales[] }) {
  const { tell, player } = useTranslator();
  const { amount, time } = useNumbers();
  const jump = useJump();
  if (sales.length === 0) return <p class="nothing">{tell("debrief.nothing")}</p>;

  const shown = largest(
    sales.map((sale) => ({ sale, value: sale.offered })),
    MOST_FIXINGS,
  );
  return (
    <div class="who-ran">
      {shown.map(({ sale: { seq, seconds, offered, sellers } }) => (
        <button key={seq} type="button" onClick={() => jump(seq)}>
          <b>{time(seconds)}</b>
          <strong>{tell("debrief.market.ran", { count: sellers.length, offered: amount(offered) })}</strong>
          <span>
            {sellers.slice(0, MOST_NAMES).map((id, n) => (
              <bdi key={id}>
                {n > 0 && ", "}
                {player(id)}
              </bdi>
            ))}
            {sellers.length > MOST_NAMES && ` +${sellers.length - MOST_NAMES}`}
          </span>
        </button>
      ))}
      {shown.length < sales.length && (
        <small>{tell("debrief.someOf", { shown: shown.length, count: sales.length })}</small>
      )}
    </div>
  );
}
