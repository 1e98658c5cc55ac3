import check from "icon:check-bold";
import { create } from "@bufbuild/protobuf";
import { useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import { offered, type ControlProps } from "../../actions/offered";
import { submit } from "../../actions/useCommand";
import { Icon } from "../../design/Icon";
import { useAsk } from "../../gateway/context";
import type { PastStep } from "../../gen/protos/gateway_pb";
import { ActionSchema } from "../../gen/protos/views_pb";
import { useTranslator } from "../../i18n/translator";
import { Button } from "../../widgets/Button";
import { Form } from "../../widgets/fields";
import { useBusy } from "../../widgets/useBusy";
import { describeCorrection } from "./describeCorrection";
import { useReason } from "./useReason";

interface Props {
  step: PastStep;
  onDone: () => void;
}

/** It names the step, so it is refused if the table has moved on meanwhile. */
export function UndoForm({ action, step, onDone }: Props & ControlProps) {
  const { reason, field } = useReason();
  const { tell } = useTranslator();
  return (
    <ActionForm
      action={action}
      label={tell("ui.steps.undo.confirm")}
      tone="main"
      filling={{ question: step.id, reason }}
      onAccepted={onDone}
    >
      {field}
    </ActionForm>
  );
}

/** Makes the corrections that reverse a step. After a refusal it goes on from there, and makes none twice. */
export function ReverseForm({ step, onDone }: Props) {
  const ask = useAsk();
  const translator = useTranslator();
  const { reason, field } = useReason();
  const [made, setMade] = useState(0);
  const { busy, unlessBusy } = useBusy();
  const corrections = step.corrections.flatMap((command) => offered(create(ActionSchema, { command })));

  async function correct() {
    let count = made;
    for (const action of corrections.slice(made)) {
      if (!(await submit(ask, action, { reason }, "refusal.already_corrected"))) break;
      setMade(++count);
    }
    if (count === corrections.length) onDone();
  }

  return (
    <Form class="stack" onSubmit={() => unlessBusy(correct)}>
      <p>{translator.tell("ui.steps.reverse.help")}</p>
      <ul class="fixes">
        {corrections.map(({ command }, index) => (
          <li key={index}>
            {describeCorrection(command, translator)} {index < made && <Icon path={check} />}
          </li>
        ))}
      </ul>
      {field}
      <Button submits tone="main" busy={busy}>
        {translator.tell("ui.steps.reverse.confirm")}
      </Button>
    </Form>
  );
}
