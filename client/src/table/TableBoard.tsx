import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Tabs } from "../widgets/Tabs";
import { Singing } from "./Singing";
import { Travellers } from "./Travellers";

/** The table's own board. Whoever the screen acts for may look at any other, as on a phone. */
export function TableBoard({ country, actingFor }: { country: string; actingFor: string | undefined }) {
  const room = useRoom();
  const translator = useTranslator();
  const [look, setLook] = useState({ actingFor, country });
  const shown = actingFor && look.actingFor === actingFor ? look.country : country;
  const tabs = room.countryIds.map((id) => ({
    id,
    label: translator.country(id),
    icon: room.edition(id).flag,
  }));
  const browsing = actingFor !== undefined && tabs.length > 1;
  return (
    <div class={browsing ? "table-board browsing" : "table-board"}>
      {browsing && (
        <Tabs
          look="chips"
          label={translator.tell("ui.board.lookAt")}
          tabs={tabs}
          current={shown}
          onChange={(picked) => setLook({ actingFor, country: picked })}
        />
      )}
      <Board key={shown} country={shown} player={actingFor} />
      <Travellers country={country} />
      <Singing country={country} />
    </div>
  );
}
