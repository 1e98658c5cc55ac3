import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Tabs } from "../widgets/Tabs";
import { Singing } from "./Singing";
import { Travellers } from "./Travellers";

/** The table's own board. Whoever holds the screen may look at any other, as on a phone. */
export function TableBoard({ country, holder }: { country: string; holder: string | undefined }) {
  const room = useRoom();
  const words = useWords();
  const [look, setLook] = useState({ holder, country });
  const shown = holder && look.holder === holder ? look.country : country;
  const tabs = room.countryIds.map((id) => ({ id, label: words.country(id), icon: room.edition(id).flag }));
  const browsing = holder !== undefined && tabs.length > 1;
  return (
    <div class={browsing ? "table-board browsing" : "table-board"}>
      {browsing && (
        <Tabs
          look="chips"
          label={words.say("ui.board.lookAt")}
          tabs={tabs}
          current={shown}
          onChange={(picked) => setLook({ holder, country: picked })}
        />
      )}
      <Board key={shown} country={shown} player={holder} />
      <Travellers country={country} />
      <Singing country={country} />
    </div>
  );
}
