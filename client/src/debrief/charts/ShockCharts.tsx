import type { Shock } from "../../gen/protos/debrief_pb";
import { byName } from "../../i18n/byName";
import { useTranslator, type Translator } from "../../i18n/translator";
import { useRankedName } from "../../news/useRankedName";
import { useRoom } from "../../room/context";
import { SelectField, type Option } from "../../widgets/fields";
import { useChoice } from "../choices";
import { useNumbers, type Numbers } from "../numbers";
import { BarPlot } from "../plots/BarPlot";
import { ChartFrame } from "../plots/ChartFrame";
import { useGrouping } from "../useGrouping";
import { gains, isNationalization, largestShock, type ChartProps, type Gain } from "./figures";

const MOST_LISTED = 6;
const TOGETHER = "all";
const GROUPINGS = ["countries", "players"] as const;

export function RateChangesChart({ figures }: ChartProps) {
  const shocks = figures.shocks.filter((shock) => !isNationalization(shock));
  const first = largestShock(shocks);
  const title = useTranslator().say({ key: `debrief.title.${first?.kind ?? "devaluation"}` });
  return <ShockChart figures={figures} title={title} shocks={shocks} first={first} />;
}

export function NationalizationsChart({ figures }: ChartProps) {
  const shocks = figures.shocks.filter(isNationalization);
  return (
    <ShockChart
      figures={figures}
      title={useTranslator().tell("debrief.title.nationalization")}
      shocks={shocks}
    />
  );
}

function describe(shock: Shock, { say }: Translator, { time, percent }: Numbers): string {
  const facts = {
    time: time(shock.seconds),
    country: shock.country,
    percent: percent(Math.abs(shock.currencyChange)),
  };
  return say({ key: `debrief.shock.${shock.kind}`, facts });
}

/** Before and after one of these, or all of them together unless one comes `first`. */
function ShockChart({
  figures,
  title,
  shocks,
  first,
}: ChartProps & { title: string; shocks: Shock[]; first?: Shock }) {
  const rankedName = useRankedName(figures);
  const room = useRoom();
  const translator = useTranslator();
  const numbers = useNumbers();
  const { tell } = translator;
  const { amount, gain, percent, decimal } = numbers;
  const [asked, setChosen] = useChoice("shock");
  const { by: of, picker } = useGrouping(GROUPINGS, room.countries.length > 1 ? "countries" : "players");

  const picked = shocks.find(({ decidedSeq }) => String(decidedSeq) === asked);
  const one = shocks.length === 1 ? shocks[0] : asked === TOGETHER ? undefined : (picked ?? first);
  // Countries have unequal numbers of residents, so only totals show that a nationalization sums to zero.
  const measure = of === "countries" && shocks.some(isNationalization) ? "countryTotals" : of;
  const name = of === "players" ? rankedName : translator.table;
  const changes = gains(one ? [one] : shocks, measure);
  // Where all have lost, the hardest hit come first.
  const direction = changes.some((row) => row.gain > 0) ? 1 : -1;
  const rows = byName(changes, ({ id }) => name(id)).sort((a, b) => direction * (b.gain - a.gain));
  const text = (row: Gain) =>
    one && row.before ? `${gain(row.gain)} (${percent(row.gain / row.before, "+")})` : gain(row.gain);
  const together = tell("debrief.shock.together", { count: shocks.length });
  const listed = shocks.map(
    (shock) => `${translator.country(shock.country)} (${numbers.time(shock.seconds)})`,
  );
  const finding = one
    ? `${describe(one, translator, numbers)} ${tell("debrief.shock.gini", { before: decimal(one.giniBefore), after: decimal(one.giniAfter) })}`
    : shocks.length > MOST_LISTED
      ? together
      : tell("debrief.shock.listed", { list: listed.join(", ") });
  const options = shocks.map((shock): Option => [
    String(shock.decidedSeq),
    describe(shock, translator, numbers),
  ]);
  const whose = tell(of === "players" ? "debrief.player" : "debrief.country");

  return (
    <ChartFrame
      title={title}
      finding={finding}
      reading={tell(`debrief.reading.shock.${measure}`)}
      cells={() => [
        [whose, ...(one ? [tell("debrief.before"), tell("debrief.after")] : []), tell("debrief.change")],
        ...rows.map((row) => [
          name(row.id),
          ...(one ? [amount(row.before), amount(row.before + row.gain)] : []),
          text(row),
        ]),
      ]}
      controls={
        <>
          {picker}
          {shocks.length > 1 && (
            <SelectField
              label={tell("debrief.which")}
              value={one ? String(one.decidedSeq) : TOGETHER}
              onChange={setChosen}
              options={[[TOGETHER, together], ...options]}
            />
          )}
        </>
      }
    >
      <BarPlot
        bars={rows.map((row) => ({
          label: name(row.id),
          country: of === "countries" ? row.id : undefined,
          value: row.gain,
          text: text(row),
          seq: row.seq,
        }))}
      />
    </ChartFrame>
  );
}
