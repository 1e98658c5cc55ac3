import { useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { TableRoster } from "../lobby/TableRoster";
import { useRoom } from "../room/context";
import { Card, Fold } from "../widgets/Card";
import { TextField } from "../widgets/fields";

/** Where someone without a phone joins. A latecomer's table is not theirs to choose. */
export function SitDown({ country }: { country: string }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const join = room.offered({ kind: "join", player: "" })[0];
  const title = tell(room.viewer.country ? "ui.sitDown.title" : "ui.sitDown.team");
  const listed = room.playersAt(country).some(({ bot, joined }) => !bot && !joined);
  const hint = listed && <p class="faint">{tell("ui.sitDown.listed")}</p>;
  const waiting = room.world.players.filter(({ status }) => status === "waiting").map(({ id }) => id);
  const queue = waiting.length > 0 && (
    <p class="note">{tell("ui.sitDown.waiting", { players: waiting.join() })}</p>
  );

  if (room.world.phase !== "lobby") {
    if (!join) return null;
    return (
      <Fold title={title}>
        {hint}
        <NameForm action={join} country="" />
        {queue}
      </Fold>
    );
  }
  return (
    <>
      {join && (
        <Card title={title}>
          {hint}
          <NameForm action={join} country={country} />
          {queue}
          {room.settings.approval && <p class="faint">{tell("ui.sitDown.approval")}</p>}
        </Card>
      )}
      <TableRoster country={country} />
      <p class="faint">{tell("ui.sitDown.wait")}</p>
    </>
  );
}

function NameForm({ action, country }: ControlProps & { country: string }) {
  const { tell } = useTranslator();
  const [name, setName] = useState("");
  return (
    <ActionForm
      action={action}
      tone="main"
      label={tell("ui.sitDown")}
      filling={{ country, kind: { case: "join", value: { name } } }}
      onAccepted={() => setName((typed) => (typed === name ? "" : typed))}
    >
      <TextField label={tell("ui.name")} required value={name} onChange={setName} />
    </ActionForm>
  );
}
