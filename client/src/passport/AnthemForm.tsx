import { useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Fold } from "../widgets/Card";
import { LinesField, TextField } from "../widgets/fields";
import { Anthem } from "./Anthem";

export function AnthemForm({ action }: ControlProps) {
  const { country } = action;
  const nation = useRoom().nation(country);
  const { say } = useWords();
  const [title, setTitle] = useState(nation.anthemTitle);
  const [lines, setLines] = useState(nation.anthemLines);
  return (
    <Fold title={say("ui.anthem.of", { country })}>
      <Anthem country={country} />
      {nation.anthemWithheld && <p class="faint">{say("ui.anthem.withheld")}</p>}
      <ActionForm
        action={action}
        filling={{ kind: { case: "chooseAnthem", value: { title, lines } } }}
        stacked
      >
        <TextField label={say("ui.anthem.title")} required value={title} onChange={setTitle} />
        <LinesField label={say("ui.anthem.lines")} value={lines} onChange={setLines} />
      </ActionForm>
    </Fold>
  );
}
