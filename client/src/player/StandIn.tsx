import { Controls } from "../actions/Controls";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";

/** Says that a bot plays someone's seat, and offers it back. `named` is for a screen that several share. */
export function StandIn({ player, named }: { player: string; named?: boolean }) {
  const room = useRoom();
  const translator = useTranslator();
  return (
    <div class="note row stand-in" role="group" aria-label={translator.player(player)}>
      <strong>{translator.tell(named ? "ui.standIn.named" : "ui.now.standIn", { player })}</strong>
      <Controls actions={room.offered({ place: "standIn", player })} />
    </div>
  );
}
