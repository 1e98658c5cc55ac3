import { useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Fold } from "../widgets/Card";
import { LinesField, TextField } from "../widgets/fields";
import { Anthem } from "./Anthem";

export function AnthemForm({ action }: ControlProps) {
  const { country } = action;
  const nation = useRoom().nation(country);
  const { tell } = useTranslator();
  const [title, setTitle] = useState(nation.anthemTitle);
  const [lines, setLines] = useState(nation.anthemLines);
  return (
    <Fold title={tell("ui.anthem.of", { country })}>
      <Anthem country={country} />
      {nation.anthemWithheld && <p class="faint">{tell("ui.anthem.withheld")}</p>}
      <ActionForm
        action={action}
        filling={{ kind: { case: "chooseAnthem", value: { title, lines } } }}
        stacked
      >
        <TextField label={tell("ui.anthem.title")} required value={title} onChange={setTitle} />
        <LinesField label={tell("ui.anthem.lines")} value={lines} onChange={setLines} />
      </ActionForm>
    </Fold>
  );
}
