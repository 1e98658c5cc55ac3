import { useTranslator } from "../../i18n/translator";
import { useNumbers } from "../numbers";
import { ChartFrame } from "../plots/ChartFrame";
import { evenly } from "../plots/layout";
import { LinePlot } from "../plots/LinePlot";
import { LorenzCurve } from "../plots/LorenzCurve";
import { lorenzAt, type ChartProps } from "./figures";

/** A surname, and so in no catalogue. */
const GINI = "Gini";
const FIFTHS = [0.2, 0.4, 0.6, 0.8];

export function GiniChart({ figures: { timeline, shocks } }: ChartProps) {
  const { tell } = useTranslator();
  const { decimal, percent, time } = useNumbers();
  const { gini, seconds, lastLorenz, players } = timeline;
  const someHaveGone = lastLorenz.length - 1 < players.length;
  return (
    <ChartFrame
      title={tell("debrief.title.inequality")}
      finding={tell("debrief.finding.inequality", {
        first: decimal(gini[0] ?? 0),
        last: decimal(gini.at(-1) ?? 0),
        share: percent(lorenzAt(lastLorenz, 0.5)),
      })}
      reading={tell("debrief.reading.inequality") + (someHaveGone ? ` ${tell("debrief.reading.gone")}` : "")}
      cells={() => [
        [tell("debrief.figure"), tell("debrief.value")],
        ...evenly(gini.length, 9).map((n) => [
          tell("debrief.giniAt", { time: time(seconds[n] ?? 0) }),
          decimal(gini[n] ?? 0),
        ]),
        ...FIFTHS.map((part) => [
          tell("debrief.poorest", { part: percent(part) }),
          percent(lorenzAt(lastLorenz, part)),
        ]),
      ]}
    >
      <div class="pair">
        <LinePlot
          title={tell("debrief.gini")}
          timeline={timeline}
          shocks={shocks}
          lines={[{ label: GINI, skipped: 0, values: gini }]}
          format={decimal}
          width={720}
        />
        <LorenzCurve timeline={timeline} />
      </div>
    </ChartFrame>
  );
}
