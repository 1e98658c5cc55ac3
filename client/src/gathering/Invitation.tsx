import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";

/** How to join, large enough to be read across a room. */
export function Invitation() {
  const { roomCode, joinUrl } = useRoom().viewer;
  const { say } = useWords();
  // The address is part of it only so that the browser fetches a new code when the facilitator picks another.
  const code = `/qr/${encodeURIComponent(roomCode)}.svg?at=${encodeURIComponent(joinUrl)}`;
  return (
    <section class="card invitation" aria-label={say("ui.invite.title")}>
      <h2>{say("ui.invite.title")}</h2>
      <img src={code} alt={say("ui.invite.qr")} />
      <a href={joinUrl} target="_blank" rel="noreferrer">
        {joinUrl}
      </a>
      <p>
        {say("ui.roomCode")} <strong class="room-code">{roomCode}</strong>
      </p>
    </section>
  );
}
