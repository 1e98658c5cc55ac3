import { useWords } from "../../i18n/translator";
import { Bars } from "../drawing/Bars";
import { Figure } from "../drawing/Figure";
import { useNumbers } from "../numbers";
import type { ChartProps } from "./figures";

export function Income({ figures: { income } }: ChartProps) {
  const { say, tell } = useWords();
  const { amount } = useNumbers();
  const bars = income.map((line) => ({
    label: tell({ key: `debrief.kind.${line.kind}` }),
    value: line.amount,
    text: amount(line.amount),
    seq: line.seq,
  }));
  return (
    <Figure
      title={say("debrief.title.income")}
      reading={say("debrief.reading.income")}
      cells={() => [
        [say("debrief.what"), say("debrief.tab.income")],
        ...bars.map(({ label, text }) => [label, text]),
      ]}
    >
      <Bars bars={bars} />
    </Figure>
  );
}
