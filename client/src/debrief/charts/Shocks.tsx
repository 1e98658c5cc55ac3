import type { Shock } from "../../gen/protos/debrief_pb";
import { byName } from "../../i18n/byName";
import { useWords, type Words } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { SelectField, type Option } from "../../widgets/fields";
import { Tabs } from "../../widgets/Tabs";
import { useChoice } from "../choices";
import { Bars } from "../drawing/Bars";
import { Figure } from "../drawing/Figure";
import { useNumbers, type Numbers } from "../numbers";
import { gains, heaviest, isNationalization, type ChartProps, type Gain } from "./figures";

const MOST_LISTED = 6;
const TOGETHER = "all";
const GROUPINGS = ["countries", "players"] as const;

export function RateChanges({ figures }: ChartProps) {
  const shocks = figures.shocks.filter((shock) => !isNationalization(shock));
  const first = heaviest(shocks);
  const title = useWords().tell({ key: `debrief.title.${first?.kind ?? "devaluation"}` });
  return <Shocks title={title} shocks={shocks} first={first} />;
}

export function Nationalizations({ figures }: ChartProps) {
  const shocks = figures.shocks.filter(isNationalization);
  return <Shocks title={useWords().say("debrief.title.nationalization")} shocks={shocks} />;
}

function describe(shock: Shock, { tell }: Words, { time, percent }: Numbers): string {
  const facts = {
    time: time(shock.seconds),
    country: shock.country,
    percent: percent(Math.abs(shock.currencyChange)),
  };
  return tell({ key: `debrief.shock.${shock.kind}`, facts });
}

/** Before and after one of these, or all of them together unless one comes `first`. */
function Shocks({ title, shocks, first }: { title: string; shocks: Shock[]; first?: Shock }) {
  const room = useRoom();
  const words = useWords();
  const numbers = useNumbers();
  const { say } = words;
  const { amount, gain, percent, decimal } = numbers;
  const [asked, setChosen] = useChoice("shock");
  const [by, setBy] = useChoice("by");
  const of = GROUPINGS.find((id) => id === by) ?? (room.countries.length > 1 ? "countries" : "players");

  const picked = shocks.find(({ decidedSeq }) => String(decidedSeq) === asked);
  const one = shocks.length === 1 ? shocks[0] : asked === TOGETHER ? undefined : (picked ?? first);
  // Countries have unequal numbers of residents, so only totals show that a nationalization sums to zero.
  const measure = of === "countries" && shocks.some(isNationalization) ? "countryTotals" : of;
  const name = of === "players" ? words.player : words.flagged;
  const changes = gains(one ? [one] : shocks, measure);
  // Where all have lost, the hardest hit come first.
  const direction = changes.some((row) => row.gain > 0) ? 1 : -1;
  const rows = byName(changes, ({ id }) => name(id)).sort((a, b) => direction * (b.gain - a.gain));
  const text = (row: Gain) =>
    one && row.before ? `${gain(row.gain)} (${percent(row.gain / row.before, "+")})` : gain(row.gain);
  const together = say("debrief.shock.together", { count: shocks.length });
  const listed = shocks.map((shock) => `${words.country(shock.country)} (${numbers.time(shock.seconds)})`);
  const finding = one
    ? `${describe(one, words, numbers)} ${say("debrief.shock.gini", { before: decimal(one.giniBefore), after: decimal(one.giniAfter) })}`
    : shocks.length > MOST_LISTED
      ? together
      : say("debrief.shock.listed", { list: listed.join(", ") });
  const options = shocks.map((shock): Option => [String(shock.decidedSeq), describe(shock, words, numbers)]);
  const whose = say(of === "players" ? "debrief.player" : "debrief.country");

  return (
    <Figure
      title={title}
      finding={finding}
      reading={say(`debrief.reading.shock.${measure}`)}
      cells={() => [
        [whose, ...(one ? [say("debrief.before"), say("debrief.after")] : []), say("debrief.change")],
        ...rows.map((row) => [
          name(row.id),
          ...(one ? [amount(row.before), amount(row.before + row.gain)] : []),
          text(row),
        ]),
      ]}
      controls={
        <>
          <Tabs
            look="chips"
            label={say("debrief.by")}
            tabs={GROUPINGS.map((id) => ({ id, label: say(`debrief.by.${id}`) }))}
            current={of}
            onChange={setBy}
          />
          {shocks.length > 1 && (
            <SelectField
              label={say("debrief.which")}
              value={one ? String(one.decidedSeq) : TOGETHER}
              onChange={setChosen}
              options={[[TOGETHER, together], ...options]}
            />
          )}
        </>
      }
    >
      <Bars
        bars={rows.map((row) => ({ label: name(row.id), value: row.gain, text: text(row), seq: row.seq }))}
      />
    </Figure>
  );
}
