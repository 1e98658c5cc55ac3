import { useWords } from "../../i18n/translator";
import { Figure } from "../drawing/Figure";
import { evenly } from "../drawing/layout";
import { Lines } from "../drawing/Lines";
import { Lorenz } from "../drawing/Lorenz";
import { useNumbers } from "../numbers";
import { lorenzAt, type ChartProps } from "./figures";

/** A surname, and so in no catalogue. */
const GINI = "Gini";
const FIFTHS = [0.2, 0.4, 0.6, 0.8];

export function Inequality({ figures: { timeline, shocks } }: ChartProps) {
  const { say } = useWords();
  const { decimal, percent, time } = useNumbers();
  const { gini, seconds, lastLorenz, players } = timeline;
  const someHaveGone = lastLorenz.length - 1 < players.length;
  return (
    <Figure
      title={say("debrief.title.inequality")}
      finding={say("debrief.finding.inequality", {
        first: decimal(gini[0] ?? 0),
        last: decimal(gini.at(-1) ?? 0),
        share: percent(lorenzAt(lastLorenz, 0.5)),
      })}
      reading={say("debrief.reading.inequality") + (someHaveGone ? ` ${say("debrief.reading.gone")}` : "")}
      cells={() => [
        [say("debrief.figure"), say("debrief.value")],
        ...evenly(gini.length, 9).map((n) => [
          say("debrief.giniAt", { time: time(seconds[n] ?? 0) }),
          decimal(gini[n] ?? 0),
        ]),
        ...FIFTHS.map((part) => [
          say("debrief.poorest", { part: percent(part) }),
          percent(lorenzAt(lastLorenz, part)),
        ]),
      ]}
    >
      <div class="pair">
        <Lines
          title={say("debrief.gini")}
          timeline={timeline}
          shocks={shocks}
          lines={[{ label: GINI, skipped: 0, values: gini }]}
          format={decimal}
          width={720}
        />
        <Lorenz timeline={timeline} />
      </div>
    </Figure>
  );
}
