import { useState } from "preact/hooks";
import { ActionButton } from "../../actions/ActionButton";
import { ActionForm } from "../../actions/ActionForm";
import type { ControlProps } from "../../actions/offered";
import type { PlayerView } from "../../gen/protos/views_pb";
import { useWords } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { tableOf } from "../../room/room";
import { Fold } from "../../widgets/Card";
import { TextField } from "../../widgets/fields";
import { CountryPicker } from "../../widgets/pickers";
import { AdmitForm } from "../access/Waiting";
import { Erasure } from "../Erasure";
import { Control } from "../offers";
import { Details } from "./Details";
import { NewPhone } from "./NewPhone";

/** Who sits in a seat, where, on which device and under what name. */
export function SeatControls({ player }: { player: PlayerView }) {
  const { say } = useWords();
  const { id, bot, status, standIn, removed, joined, passportSigned } = player;
  const person = !bot && !removed;
  return (
    <>
      <Details player={player} />
      <Control kind="admit" form={AdmitForm} player={id} />
      <Control kind="turnAway" player={id} />
      {person && <NewPhone player={player} />}
      {person && status === "playing" && (
        <Control
          kind={standIn ? "takeSeatBack" : "handToBot"}
          form={standIn ? SeatBackButton : undefined}
          player={id}
        />
      )}
      {status === "playing" && <Control kind="reseat" form={ReseatForm} player={id} />}
      <Control kind="rename" form={RenameForm} player={id} />
      <Fold title={say("ui.seatDesk.more")}>
        {person && joined && <Control kind="reopenNames" form={ReopenForm} player={id} />}
        {person && joined && <Control kind="revokeKey" form={ShutOutForm} player={id} />}
        {!bot && <Erasure paper="name" player={id} />}
        {passportSigned && <Erasure paper="passport" player={id} />}
        {!removed && <Control kind="remove" form={RemoveForm} player={id} />}
      </Fold>
    </>
  );
}

function SeatBackButton({ action }: ControlProps) {
  return <ActionButton action={action}>{useWords().say("ui.seatDesk.takeBack")}</ActionButton>;
}

function ReseatForm({ action }: ControlProps) {
  const room = useRoom();
  const { say } = useWords();
  const [country, setCountry] = useState("");
  const player = room.player(action.player);
  const others = room.countryIds.filter((id) => player && id !== tableOf(player));
  if (others.length === 0) return null;
  return (
    <ActionForm action={action} filling={{ country }} onAccepted={() => setCountry("")}>
      <CountryPicker label={say("ui.seatDesk.moveTo")} among={others} value={country} onChange={setCountry} />
    </ActionForm>
  );
}

function RenameForm({ action }: ControlProps) {
  const { say, player } = useWords();
  const [typed, setTyped] = useState<string>();
  const name = typed ?? player(action.player);
  return (
    <ActionForm
      action={action}
      filling={{ kind: { case: "rename", value: { name } } }}
      onAccepted={() => setTyped(undefined)}
    >
      <TextField label={say("ui.name")} required value={name} onChange={setTyped} />
    </ActionForm>
  );
}

function ShutOutForm({ action }: ControlProps) {
  const { say } = useWords();
  return <ActionForm action={action} label={say("ui.do.revokeKey.now")} warning={say("ui.warn.revokeKey")} />;
}

function RemoveForm({ action }: ControlProps) {
  return <ActionForm action={action} warning={useWords().say("ui.warn.remove", { player: action.player })} />;
}

/** While a name is open anybody in the room can take it, so all of them at once must be confirmed. */
export function ReopenForm({ action }: ControlProps) {
  const { say } = useWords();
  if (action.player) return <ActionForm action={action} label={say("ui.do.reopenNames.one")} />;
  return <ActionForm action={action} warning={say("ui.warn.reopenNames")} />;
}
