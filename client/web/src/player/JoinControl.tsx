import { useState } from "preact/hooks";
import { ActionButton } from "../actions/ActionButton";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { useRoom } from "../room/context";
import { TextField } from "../widgets/fields";
import { CountryPicker } from "../widgets/pickers";
import { useWords } from "../words/words";

/** A name on the roster to tap, or a form for a name that is not on it. */
export function JoinControl({ action }: ControlProps) {
  const { player } = useWords();
  if (!action.player) return <NameForm action={action} />;
  return <ActionButton action={action}>{player(action.player)}</ActionButton>;
}

function NameForm({ action }: ControlProps) {
  const room = useRoom();
  const { say } = useWords();
  const [name, setName] = useState("");
  const [table, setTable] = useState("");
  const mayChoose = room.world.phase === "lobby" && room.countries.length > 1;
  const country = mayChoose && room.country(table) ? table : "";
  return (
    <ActionForm
      action={action}
      tone="main"
      filling={{ country, kind: { case: "join", value: { name } } }}
      stacked
    >
      <TextField label={say("ui.join.name")} required value={name} onChange={setName} />
      {mayChoose && (
        <CountryPicker
          label={say("ui.table")}
          none={say("ui.anyTable")}
          value={country}
          onChange={setTable}
        />
      )}
    </ActionForm>
  );
}
