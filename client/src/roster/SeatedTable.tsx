import { useEffect, useRef, useState } from "preact/hooks";
import { TableLink } from "../console/tables/TableLink";
import { CountryName } from "../design/Flag";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { PlayerName } from "../widgets/Token";
import { SeatForm } from "./SeatForm";
import { useOffer } from "./useOffer";

/** The name last opened. It keeps the keyboard's focus when it moves to another table. */
interface Picking {
  picked: { player: string; open: boolean };
  onPick: (picked: Picking["picked"]) => void;
}

const DRAGGED = "application/x-imonopoly-player";

export function SeatedTable({
  country,
  shown,
  ...picking
}: Picking & { country: string; shown: PlayerView[] }) {
  const room = useRoom();
  const translator = useTranslator();
  const reseat = useOffer("reseat");
  const [hovering, setHovering] = useState(false);

  function hover(drag: DragEvent) {
    if (!drag.dataTransfer?.types.includes(DRAGGED)) return;
    drag.preventDefault();
    setHovering(drag.type === "dragover");
    const player = room.player(drag.type === "drop" ? drag.dataTransfer.getData(DRAGGED) : "");
    if (player && player.home !== country) void reseat?.({ player: player.id, country });
  }

  return (
    <section
      class="stack"
      aria-label={translator.country(country)}
      data-hovering={hovering}
      onDragOver={hover}
      onDragLeave={hover}
      onDrop={hover}
    >
      <header class="spread">
        <h3>
          <CountryName country={country} />
        </h3>
        <span class="tag">{room.playersAt(country).length}</span>
      </header>
      <ul>
        {shown.map((player) => (
          <SeatedName key={player.id} player={player} {...picking} />
        ))}
      </ul>
      {shown.length === 0 && <p class="faint">{translator.tell("ui.table.empty")}</p>}
      <TableLink country={country} />
    </section>
  );
}

function SeatedName({ player, picked, onPick }: Picking & { player: PlayerView }) {
  const { tell } = useTranslator();
  const button = useRef<HTMLButtonElement>(null);
  const lacksPassport = useRoom().settings.passports === "required" && player.joined && !player.passportValid;
  const isPicked = picked.player === player.id;
  const isOpen = isPicked && picked.open;

  useEffect(() => {
    if (isPicked && !isOpen && document.activeElement === document.body) button.current?.focus();
  }, [isPicked, isOpen]);

  // The item is what is dragged, because Firefox will not drag a button.
  return (
    <li draggable={!isOpen} onDragStart={(drag) => drag.dataTransfer?.setData(DRAGGED, player.id)}>
      <button
        ref={button}
        type="button"
        class="seated"
        aria-expanded={isOpen}
        onClick={() => onPick({ player: player.id, open: !isOpen })}
      >
        <PlayerName player={player.id} />
        {player.joined && <small>{tell(player.bot ? "ui.status.bot" : "seating.joined")}</small>}
      </button>
      {lacksPassport && (
        <small class="seat-remark">
          {tell(player.passportSigned ? "ui.status.unvalidated" : "ui.status.unsigned")}
        </small>
      )}
      {isOpen && <SeatForm player={player} onDone={() => onPick({ player: player.id, open: false })} />}
    </li>
  );
}
