import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { BoardChips } from "../board/BoardBrowser";
import { Notices } from "../notices/Notices";
import { useRoom } from "../room/context";
import { FourSides } from "./FourSides";
import { Singing } from "./Singing";
import { Travellers } from "./Travellers";
import { peopleAt } from "./waiting";

interface Props {
  country: string;
  actingFor: string | undefined;
  flat: boolean;
}

/** The table's own board. Whoever the screen acts for may look at any other, as on a phone. */
export function TableBoard({ country, actingFor, flat }: Props) {
  const room = useRoom();
  const [look, setLook] = useState({ actingFor, country });
  const shown = actingFor && look.actingFor === actingFor ? look.country : country;
  const browsing = actingFor !== undefined && room.countries.length > 1;
  return (
    <div class={`table-board ${browsing ? "browsing" : ""} ${flat ? "lying" : ""}`}>
      <Board key={shown} country={shown} player={actingFor} flat={flat}>
        {flat ? <FourSides country={shown} /> : undefined}
      </Board>
      {browsing && (
        <BoardChips current={shown} onChange={(picked) => setLook({ actingFor, country: picked })} />
      )}
      <div class="table-messages" data-layer>
        <Travellers country={country} />
        <Notices country={country} players={peopleAt(room, country)} />
      </div>
      <Singing country={country} />
    </div>
  );
}
