import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { useRoom } from "../room/context";
import { Tabs } from "../widgets/Tabs";
import { useWords } from "../words/words";
import { Board } from "./Board";
import { Road } from "./Road";
import { Seats } from "./Seats";

/** Any country's board, starting with `home`. */
export function BoardBrowser({ home, player }: { home: string; player?: string }) {
  const room = useRoom();
  const { say } = useWords();
  const [country, setCountry] = useState(home);
  const tabs = room.countries.map(({ id, name }) => ({ id, label: name, icon: room.edition(id).flag }));

  return (
    <div class="stack board-browser">
      {tabs.length > 1 && (
        <Tabs
          look="chips"
          label={say("ui.board.lookAt")}
          tabs={tabs}
          current={country}
          onChange={setCountry}
        />
      )}
      <Board key={country} country={country} player={player} />
      {player && room.settings.rent === "silent" && (
        <Controls actions={room.offered({ place: "claim", player, country })} />
      )}
      {player && <Road country={country} player={player} />}
      <Seats country={country} />
    </div>
  );
}
