import { sum } from "d3-array";
import { useTranslator } from "../../i18n/translator";
import { useNumbers } from "../numbers";
import { ChartFrame } from "../plots/ChartFrame";
import { FlowGrid } from "../plots/FlowGrid";
import { largestFirst, rentsAbroad, type ChartProps } from "./figures";

export function RentFlowsChart({ figures }: ChartProps) {
  const { tell, table } = useTranslator();
  const { amount } = useNumbers();
  const flows = largestFirst(figures.rents);
  return (
    <ChartFrame
      title={tell("debrief.title.rents")}
      finding={tell("debrief.finding.rents", {
        total: amount(sum(flows, (flow) => flow.amount)),
        abroad: amount(sum(rentsAbroad(figures), (flow) => flow.amount)),
      })}
      reading={tell("debrief.reading.rents")}
      cells={() => [
        [tell("debrief.from"), tell("debrief.to"), tell("debrief.kind.rent")],
        ...flows.map((flow) => [table(flow.fromCountry), table(flow.toCountry), amount(flow.amount)]),
      ]}
    >
      <FlowGrid flows={flows} corner={tell("debrief.corner")} format={amount} />
    </ChartFrame>
  );
}
