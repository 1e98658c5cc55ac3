import { useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import type { ControlProps } from "../../actions/offered";
import { useTranslator } from "../../i18n/translator";
import { TextField } from "../../widgets/fields";

export function BookmarkForm({ action }: ControlProps) {
  const { tell } = useTranslator();
  const [note, setNote] = useState("");
  return (
    <ActionForm
      action={action}
      tone="main"
      filling={{ kind: { case: "setBookmark", value: { note } } }}
      onAccepted={() => setNote("")}
    >
      <TextField label={tell("ui.notes.note")} value={note} onChange={setNote} />
    </ActionForm>
  );
}
