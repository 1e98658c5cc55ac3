import { useTranslator } from "../../i18n/translator";
import { useNumbers } from "../numbers";
import { BarPlot } from "../plots/BarPlot";
import { ChartFrame } from "../plots/ChartFrame";
import type { ChartProps } from "./figures";

export function IncomeChart({ figures: { income } }: ChartProps) {
  const { tell, say } = useTranslator();
  const { amount } = useNumbers();
  const bars = income.map((line) => ({
    label: say({ key: `debrief.kind.${line.kind}` }),
    value: line.amount,
    text: amount(line.amount),
    seq: line.seq,
  }));
  return (
    <ChartFrame
      title={tell("debrief.title.income")}
      reading={tell("debrief.reading.income")}
      cells={() => [
        [tell("debrief.what"), tell("debrief.tab.income")],
        ...bars.map(({ label, text }) => [label, text]),
      ]}
    >
      <BarPlot bars={bars} />
    </ChartFrame>
  );
}
