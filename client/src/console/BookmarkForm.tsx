import { useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { useWords } from "../i18n/translator";
import { TextField } from "../widgets/fields";

export function BookmarkForm({ action }: ControlProps) {
  const { say } = useWords();
  const [note, setNote] = useState("");
  return (
    <ActionForm
      action={action}
      tone="main"
      filling={{ kind: { case: "setBookmark", value: { note } } }}
      onAccepted={() => setNote("")}
    >
      <TextField label={say("ui.notes.note")} value={note} onChange={setNote} />
    </ActionForm>
  );
}
