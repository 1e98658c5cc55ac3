import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { BoardBrowser } from "../board/BoardBrowser";
import { ApprovalDesk } from "../console/ApprovalDesk";
import { CorrectionDesk } from "../console/CorrectionDesk";
import { Countries } from "../console/Countries";
import { Invitation } from "../gathering/Invitation";
import { Leaders } from "../console/Leaders";
import { Lobby } from "../setup/Lobby";
import { People } from "../console/People";
import { SharedScreens } from "../console/SharedScreens";
import { Tables } from "../console/Tables";
import { NewsFeed } from "../news/NewsFeed";
import { Standings } from "../news/Standings";
import { Requests } from "../passport/Requests";
import { useRoom } from "../room/context";
import { GameClock } from "../widgets/clocks";
import { Tabs } from "../widgets/Tabs";
import { LanguagePicker } from "../words/LanguagePicker";
import { useWords } from "../words/words";

export function ConsoleScreen() {
  const room = useRoom();
  const { say } = useWords();
  const { phase, standings } = room.world;
  return (
    <>
      <header class="bar">
        <h1>{say("ui.console.title")}</h1>
        <span>
          {say("ui.roomCode")} <strong>{room.viewer.roomCode}</strong>
        </span>
        <a href={room.viewer.projectorUrl} target="_blank" rel="noreferrer">
          {say("ui.screens.projector.short")}
        </a>
        <LanguagePicker />
        <GameClock />
        <Controls actions={room.offered({ place: "clock" })} />
      </header>
      {phase === "lobby" ? <Lobby /> : <InPlay key={Boolean(standings)} />}
    </>
  );
}

const PAGES = ["tables", "boards", "people", "countries", "corrections", "news", "standings"] as const;

function InPlay() {
  const room = useRoom();
  const { say } = useWords();
  const { standings } = room.world;
  const [chosen, setChosen] = useState(standings ? "standings" : "tables");
  const pages = {
    tables: <Tables />,
    boards: <BoardBrowser home={room.firstCountry} />,
    people: (
      <div class="columns">
        <div class="stack">
          <Invitation />
          <SharedScreens />
        </div>
        <People />
      </div>
    ),
    countries: <Countries />,
    corrections: <CorrectionDesk />,
    news: <NewsFeed />,
    standings: <div class="narrow">{standings ? <Standings standings={standings} /> : <Leaders />}</div>,
  };

  return (
    <main class="page stack">
      <Tabs
        look="chips"
        label={say("ui.tabs")}
        tabs={PAGES.map((id) => ({ id, label: say(`ui.tab.${id}`) }))}
        current={chosen}
        onChange={setChosen}
      />
      <ApprovalDesk />
      <Requests actions={room.offered({ place: "request" })} />
      {pages[PAGES.find((id) => id === chosen) ?? "tables"]}
    </main>
  );
}
