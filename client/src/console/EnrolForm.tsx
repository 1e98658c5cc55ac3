import { useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { CheckField, TextField } from "../widgets/fields";
import { CountryPicker } from "../widgets/pickers";

export function EnrolForm({ action }: ControlProps) {
  const room = useRoom();
  const { say } = useWords();
  const [name, setName] = useState("");
  const [table, setTable] = useState("");
  const [bot, setBot] = useState(false);
  const mayChoose = room.world.phase === "lobby";
  const country = mayChoose && room.country(table) ? table : "";
  return (
    <ActionForm
      action={action}
      filling={{ country, kind: { case: "enrol", value: { name, bot } } }}
      onAccepted={() => setName("")}
    >
      <TextField label={say("ui.name")} required value={name} onChange={setName} />
      {mayChoose && (
        <CountryPicker
          label={say("ui.table")}
          none={say("ui.anyTable")}
          value={country}
          onChange={setTable}
        />
      )}
      <CheckField label={say("ui.status.bot")} value={bot} onChange={setBot} />
    </ActionForm>
  );
}
