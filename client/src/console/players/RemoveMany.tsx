import { useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import type { ControlProps } from "../../actions/offered";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Fold } from "../../widgets/Card";
import { CheckField } from "../../widgets/fields";
import { CheckboxGroup } from "../access/CheckboxGroup";
import { offerOf } from "../CommandControl";
import { sortedByName } from "./PlayerList";

export function RemoveMany() {
  const room = useRoom();
  const { tell } = useTranslator();
  const action = offerOf(room, "remove");
  if (!action || room.world.players.length === 0) return null;
  return (
    <Fold title={tell("ui.removeMany.title")}>
      <RemoveManyForm action={action} />
    </Fold>
  );
}

function RemoveManyForm({ action }: ControlProps) {
  const { world } = useRoom();
  const { tell } = useTranslator();
  const [checked, setChecked] = useState<string[]>([]);
  const present = sortedByName(world.players.filter(({ removed }) => !removed));
  const everybody = present.map(({ id }) => id);
  const players = everybody.filter((id) => checked.includes(id));
  const count = players.length;
  return (
    <ActionForm
      action={action}
      stacked
      incomplete={count === 0}
      label={tell("ui.do.remove.many", { count })}
      warning={tell("ui.warn.remove.many", { count })}
      filling={{ kind: { case: "remove", value: { players } } }}
      onAccepted={() => setChecked([])}
    >
      <CheckField
        label={<b>{tell("ui.removeMany.all")}</b>}
        value={count === everybody.length}
        onChange={(on) => setChecked(on ? everybody : [])}
      />
      <CheckboxGroup
        label={tell("ui.removeMany.title")}
        options={present.map(({ id, name }) => [id, name])}
        value={players}
        onChange={setChecked}
      />
    </ActionForm>
  );
}
