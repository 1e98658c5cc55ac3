import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { useCountryLook } from "../design/countryLook";
import { Flag } from "../design/Flag";
import { useBoard } from "../gateway/context";
import { useTranslator } from "../i18n/translator";
import { Hand } from "../pieces/Hand";
import { useRoom } from "../room/context";
import { lazily } from "../widgets/lazily";
import { Tabs } from "../widgets/Tabs";
import { useWideScreen } from "../widgets/useWideScreen";
import { Board } from "./Board";
import { BoardTitle, LatestDice, Stock, TableNews } from "./BoardCentre";
import { MiniBoard } from "./MiniBoard";
import { Seats } from "./Seats";
import { Stretch } from "./Stretch";

const WholeBoard = lazily(() => import("./WholeBoard"));

/** Any country's board, starting with `home`. */
export function BoardBrowser({ home, player }: { home: string; player: string }) {
  const room = useRoom();
  const [country, setCountry] = useState(home);
  useBoard(country, country !== home);
  const wide = useWideScreen();

  return (
    <div class="board-browser">
      {wide && <BoardChips current={country} onChange={setCountry} />}
      {wide ? (
        <Board key={country} {...{ country, player }} />
      ) : (
        <PhoneBoard key={country} {...{ country, player }} />
      )}
      <div class="stack board-notes">
        <Hand player={player} country={country} />
        {!wide && <BoardChips current={country} onChange={setCountry} />}
        {room.settings.rent === "silent" && (
          <Controls actions={room.offered({ place: "claim", player, country })} />
        )}
        <Seats country={country} />
      </div>
    </div>
  );
}

export function BoardChips({ current, onChange }: { current: string; onChange: (country: string) => void }) {
  const { countryIds } = useRoom();
  const { tell, country: nameOf } = useTranslator();
  if (countryIds.length < 2) return null;
  const tabs = countryIds.map((id) => ({ id, label: nameOf(id), icon: <Flag country={id} /> }));
  return <Tabs look="chips" label={tell("ui.board.lookAt")} {...{ tabs, current, onChange }} />;
}

function PhoneBoard({ country, player }: { country: string; player: string }) {
  const [whole, setWhole] = useState(false);
  return (
    <div class="phone-board country patterned" style={useCountryLook(country)}>
      <Stretch country={country} player={player} />
      <div class="overview">
        <MiniBoard country={country} player={player} onClick={() => setWhole(true)} />
        <div class="overview-facts">
          <BoardTitle country={country} />
          <LatestDice country={country} player={player} />
          <Stock country={country} />
        </div>
        <TableNews country={country} />
      </div>
      {whole && <WholeBoard country={country} player={player} onClose={() => setWhole(false)} />}
    </div>
  );
}
