import { useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import type { ControlProps } from "../../actions/offered";
import { useTranslator } from "../../i18n/translator";
import { TextField } from "../../widgets/fields";
import { CountryPicker } from "../../widgets/pickers";

/** To the action's table, or else to whichever is chosen. */
export function AnnounceForm({ action }: ControlProps) {
  const { tell } = useTranslator();
  const [text, setText] = useState("");
  const [country, setCountry] = useState(action.country);
  return (
    <ActionForm
      action={action}
      tone="main"
      filling={{ country, kind: { case: "announce", value: { text } } }}
      onAccepted={() => setText("")}
    >
      <div class="whole-row">
        <TextField label={tell("ui.notes.text")} required value={text} onChange={setText} />
      </div>
      {!action.country && (
        <CountryPicker
          label={tell("ui.notes.to")}
          none={tell("ui.notes.everyone")}
          value={country}
          onChange={setCountry}
        />
      )}
    </ActionForm>
  );
}
