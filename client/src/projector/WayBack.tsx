import { useTranslator } from "../i18n/translator";
import { Invitation, JoinQrCode } from "../lobby/Invitation";
import { useRoom } from "../room/context";
import { Fitted } from "./Fitted";
import "./lobby/lobby.css";

/** Always in sight during play, so that whoever has lost their page need ask nobody. */
export function WayBackCorner() {
  const { tell } = useTranslator();
  const { roomCode } = useRoom().viewer;
  return (
    <div class="way-back-corner">
      <JoinQrCode />
      <Fitted>
        <p>{tell("ui.invite.lost")}</p>
      </Fitted>
      <p>
        <span class="visually-hidden">{tell("ui.roomCode")} </span>
        <strong>{roomCode}</strong>
      </p>
    </div>
  );
}

/** The same for the whole room at once. */
export function WayBackView({ hasMoved }: { hasMoved: boolean }) {
  const { tell } = useTranslator();
  return (
    <div class="lobby-view sunburst">
      <Invitation />
      <Fitted class="way-back">
        {hasMoved && <h2>{tell("ui.invite.moved")}</h2>}
        <p>{tell("ui.invite.back")}</p>
      </Fitted>
    </div>
  );
}
