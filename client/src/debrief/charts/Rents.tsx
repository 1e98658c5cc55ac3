import { sum } from "d3-array";
import { useWords } from "../../i18n/translator";
import { Figure } from "../drawing/Figure";
import { Flows } from "../drawing/Flows";
import { useNumbers } from "../numbers";
import { largestFirst, rentsAbroad, type ChartProps } from "./figures";

export function Rents({ figures }: ChartProps) {
  const { say, flagged } = useWords();
  const { amount } = useNumbers();
  const flows = largestFirst(figures.rents);
  return (
    <Figure
      title={say("debrief.title.rents")}
      finding={say("debrief.finding.rents", {
        total: amount(sum(flows, (flow) => flow.amount)),
        abroad: amount(sum(rentsAbroad(figures), (flow) => flow.amount)),
      })}
      reading={say("debrief.reading.rents")}
      cells={() => [
        [say("debrief.from"), say("debrief.to"), say("debrief.kind.rent")],
        ...flows.map((flow) => [flagged(flow.fromCountry), flagged(flow.toCountry), amount(flow.amount)]),
      ]}
    >
      <Flows flows={flows} corner={say("debrief.corner")} format={amount} />
    </Figure>
  );
}
