import { useContext } from "preact/hooks";
import type { Series } from "../../gen/protos/debrief_pb";
import { byName } from "../../i18n/byName";
import { useWords } from "../../i18n/translator";
import { SelectField, type Option } from "../../widgets/fields";
import { useChoice } from "../choices";
import { OnWorksheetContext } from "../context";
import { Figure } from "../drawing/Figure";
import { evenly } from "../drawing/layout";
import { Lines, MOST_NAMED } from "../drawing/Lines";
import { useNumbers } from "../numbers";
import type { ChartProps } from "./figures";

export function WorthByPlayer({ figures }: ChartProps) {
  return (
    <OverTime
      chart="players"
      figures={figures}
      series={figures.timeline.players}
      format={useNumbers().amount}
    />
  );
}

export function WorthByCountry({ figures }: ChartProps) {
  return (
    <OverTime
      chart="countries"
      figures={figures}
      series={figures.timeline.countries}
      format={useNumbers().amount}
    />
  );
}

export function ForeignOwnership({ figures }: ChartProps) {
  const { percent } = useNumbers();
  return (
    <OverTime chart="ownership" figures={figures} series={figures.timeline.foreignShares} format={percent} />
  );
}

interface Props extends ChartProps {
  chart: "players" | "countries" | "ownership";
  series: Series[];
  format: (value: number) => string;
}

/** Of many lines, only so many of the highest are named, and one that is picked. */
const LEADERS = 3;
const COLUMNS = 7;

function OverTime({ chart, figures: { timeline, shocks }, series, format }: Props) {
  const { say, player, flagged } = useWords();
  const { time } = useNumbers();
  const [picked, setPicked] = useChoice("pick");
  const isNameless = useContext(OnWorksheetContext) && chart === "players";

  const name = chart === "players" ? player : flagged;
  const title = say(`debrief.title.${chart}`);
  const areMany = series.length > MOST_NAMED;
  const named = byName(series, ({ id }) => name(id));
  const ranked = [...named].sort((one, other) => (other.values.at(-1) ?? 0) - (one.values.at(-1) ?? 0));
  const isNamed = (line: Series) => !areMany || ranked.indexOf(line) < LEADERS || line.id === picked;
  const lines = (areMany ? ranked : named).map((line) => ({
    ...line,
    label: isNamed(line) ? (isNameless ? "" : name(line.id)) : undefined,
  }));
  const options = named.map(({ id }): Option => [id, name(id)]);
  const columns = evenly(timeline.seqs.length, COLUMNS);
  const cell = (value?: number) => (value === undefined ? "" : format(value));

  return (
    <Figure
      title={title}
      reading={
        say(`debrief.reading.${chart}`) + (shocks.length > 0 ? ` ${say("debrief.reading.marks")}` : "")
      }
      cells={() => [
        [
          say(chart === "players" ? "debrief.player" : "debrief.country"),
          ...columns.map((n) => time(timeline.seconds[n] ?? 0)),
        ],
        ...ranked.map(({ id, skipped, values }) => [
          name(id),
          ...columns.map((n) => cell(values[n - skipped])),
        ]),
      ]}
      controls={
        areMany && (
          <SelectField
            label={say("debrief.pickOut")}
            value={picked}
            onChange={setPicked}
            options={[["", say("ui.choose")], ...options]}
          />
        )
      }
    >
      <Lines title={title} timeline={timeline} shocks={shocks} lines={lines} format={format} />
    </Figure>
  );
}
