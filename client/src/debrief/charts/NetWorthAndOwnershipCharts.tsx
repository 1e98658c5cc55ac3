import { useContext } from "preact/hooks";
import type { Series } from "../../gen/protos/debrief_pb";
import { byName } from "../../i18n/byName";
import { useTranslator } from "../../i18n/translator";
import { useRankedName } from "../../news/useRankedName";
import { SelectField, type Option } from "../../widgets/fields";
import { useChoice } from "../choices";
import { OnWorksheetContext } from "../context";
import { useNumbers } from "../numbers";
import { ChartFrame } from "../plots/ChartFrame";
import { evenly } from "../plots/layout";
import { LinePlot, MOST_NAMED } from "../plots/LinePlot";
import type { ChartProps } from "./figures";

export const NetWorthByPlayerChart = (props: ChartProps) => <TimeSeriesChart chart="players" {...props} />;
export const NetWorthByCountryChart = (props: ChartProps) => <TimeSeriesChart chart="countries" {...props} />;
export const ForeignOwnershipChart = (props: ChartProps) => <TimeSeriesChart chart="ownership" {...props} />;

interface Props extends ChartProps {
  chart: "players" | "countries" | "ownership";
}

/** Of many lines, only so many of the highest are named, and one that is picked. */
const LEADERS = 3;
const COLUMNS = 7;

function TimeSeriesChart({ chart, figures }: Props) {
  const { timeline, shocks } = figures;
  const { tell, table } = useTranslator();
  const player = useRankedName(figures);
  const { time, amount, percent } = useNumbers();
  const [series, format] =
    chart === "ownership" ? [timeline.foreignShares, percent] : [timeline[chart], amount];
  const [picked, setPicked] = useChoice("pick");
  const isNameless = useContext(OnWorksheetContext) && chart === "players";

  const name = chart === "players" ? player : table;
  const title = tell(`debrief.title.${chart}`);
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
    <ChartFrame
      title={title}
      reading={
        tell(`debrief.reading.${chart}`) + (shocks.length > 0 ? ` ${tell("debrief.reading.marks")}` : "")
      }
      cells={() => [
        [
          tell(chart === "players" ? "debrief.player" : "debrief.country"),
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
            label={tell("debrief.pickOut")}
            value={picked}
            onChange={setPicked}
            options={[["", tell("ui.choose")], ...options]}
          />
        )
      }
    >
      <LinePlot title={title} timeline={timeline} shocks={shocks} lines={lines} format={format} />
    </ChartFrame>
  );
}
