import { useState } from "preact/hooks";
import { ActionButton } from "../actions/ActionButton";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { remember } from "../widgets/deviceStorage";
import { Dialog } from "../widgets/Dialog";
import { TextField } from "../widgets/fields";
import { TablePicker } from "../widgets/pickers";

/** A name on the roster to tap, or a form for a name that is not on it. */
export function JoinControl({ action }: ControlProps) {
  return action.player ? <ListedName action={action} /> : <NameForm action={action} />;
}

/** A device holds one seat, so a slip of the finger would take somebody else's for good. */
function ListedName({ action }: ControlProps) {
  const { tell, player } = useTranslator();
  const [asking, setAsking] = useState(false);
  const name = player(action.player);
  return (
    <>
      <Button onClick={() => setAsking(true)}>{name}</Button>
      {asking && (
        <Dialog title={tell("ui.join.isThisYou")} onClose={() => setAsking(false)}>
          <h3>
            <bdi>{name}</bdi>
          </h3>
          <ActionButton action={action} tone="main">
            {tell("ui.join.yes")}
          </ActionButton>
          <Button onClick={() => setAsking(false)}>{tell("ui.join.no")}</Button>
        </Dialog>
      )}
    </>
  );
}

function NameForm({ action }: ControlProps) {
  const room = useRoom();
  const { tell } = useTranslator();
  const [name, setName] = useState("");
  const [table, setTable] = useState("");
  const mayChoose = room.world.phase === "lobby" && room.countries.length > 1;
  const country = mayChoose && room.country(table) ? table : "";

  function type(typed: string) {
    remember("typedName", typed.trim());
    setName(typed);
  }

  return (
    <ActionForm
      action={action}
      tone="main"
      filling={{ country, kind: { case: "join", value: { name } } }}
      stacked
    >
      <TextField label={tell("ui.join.name")} required value={name} onChange={type} />
      {mayChoose && <TablePicker value={country} onChange={setTable} />}
    </ActionForm>
  );
}
