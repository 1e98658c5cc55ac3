import type { ShownChart } from "../gen/protos/lessons_pb";
import { useTranslator } from "../i18n/translator";
import { withMessages } from "../i18n/WithMessages";
import { PresentedChart } from "./PresentedChart";
import { choicesOf } from "./shownChart";
import { usePresentation } from "./usePresentation";

/** The chart alone, as the facilitator has chosen it on the console. */
function ProjectedChart({ shown }: { shown: ShownChart }) {
  const { tell, say } = useTranslator();
  const { figures, refusal } = usePresentation(shown.chart);
  if (figures) return <PresentedChart figures={figures} choices={choicesOf(shown, figures.ranking)} />;
  return (
    <p class="presented-coming" role="status">
      {refusal ? say(refusal) : tell("debrief.statement.coming")}
    </p>
  );
}

export default withMessages(["debrief"], ProjectedChart);
