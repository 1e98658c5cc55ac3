import { Controls } from "../actions/Controls";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";

/** Says that a bot plays someone's seat, and offers it back. `named` is for a screen that several share. */
export function StandIn({ player, named }: { player: string; named?: boolean }) {
  const room = useRoom();
  const words = useWords();
  return (
    <div class="note stand-in" role="group" aria-label={words.player(player)}>
      <strong>{words.say(named ? "ui.standIn.named" : "ui.now.standIn", { player })}</strong>
      <Controls actions={room.offered({ place: "standIn", player })} />
    </div>
  );
}
