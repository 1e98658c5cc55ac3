import { useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import type { ControlProps } from "../../actions/offered";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { CheckField, TextField } from "../../widgets/fields";
import { TablePicker } from "../../widgets/pickers";

export function EnrolForm({ action }: ControlProps) {
  const room = useRoom();
  const { tell } = useTranslator();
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
      <TextField label={tell("ui.name")} required value={name} onChange={setName} />
      {mayChoose && <TablePicker value={country} onChange={setTable} />}
      <CheckField label={tell("ui.status.bot")} value={bot} onChange={setBot} />
    </ActionForm>
  );
}
