import { useState } from "preact/hooks";
import { BoardBrowser } from "../board/BoardBrowser";
import type { PlayerView } from "../gen/protos/views_pb";
import { NewsFeed } from "../news/NewsFeed";
import { Standings } from "../news/Standings";
import { FrontPage } from "../passport/FrontPage";
import { Passport } from "../passport/Passport";
import { Now } from "../player/Now";
import { panelsOf, type Panel } from "../player/panels";
import { useRoom } from "../room/context";
import { tableOf } from "../room/room";
import { GameClock } from "../widgets/clocks";
import { Tabs } from "../widgets/Tabs";
import { PlayerName } from "../widgets/Token";
import { useWideScreen } from "../widgets/useWideScreen";
import { useWords } from "../words/words";
import { Welcome } from "./Welcome";

export function PlayerScreen() {
  const room = useRoom();
  const { say } = useWords();
  const me = room.player(room.viewer.player);
  const { phase, standings } = room.world;
  if (standings) {
    return (
      <main class="page narrow stack">
        <Standings standings={standings} player={me?.id} />
        <NewsFeed player={me?.id} />
      </main>
    );
  }
  if (!me || me.status === "waiting") {
    return (
      <Welcome>
        <p class="note">{me ? say("ui.lobby.latecomer", { player: me.id }) : say("ui.connecting")}</p>
        {me && <FrontPage holder={me} />}
      </Welcome>
    );
  }
  return phase === "lobby" ? <BeforeTheStart me={me} /> : <InPlay me={me} />;
}

function BeforeTheStart({ me }: { me: PlayerView }) {
  const room = useRoom();
  const { say } = useWords();
  const country = tableOf(me);
  const company = room.playersAt(country).filter(({ id }) => id !== me.id);
  return (
    <main class="page narrow stack">
      <div class="hero">
        <p>{say("ui.lobby.welcome", { player: me.id })}</p>
        <span aria-hidden="true">{room.edition(country).flag}</span>
        <h1>{say("ui.lobby.table", { country })}</h1>
        {company.length > 0 && (
          <p>{say("ui.lobby.company", { players: company.map(({ id }) => id).join() })}</p>
        )}
        <p class="faint">{say("ui.lobby.wait")}</p>
      </div>
      <Passport holder={me} />
    </main>
  );
}

function InPlay({ me }: { me: PlayerView }) {
  const room = useRoom();
  const words = useWords();
  const { say, money } = words;
  const wide = useWideScreen();
  const [chosen, setChosen] = useState("board");

  const country = tableOf(me) || room.firstCountry;
  // The key brings the view along when the player travels.
  const boards = <BoardBrowser key={country} home={country} player={me.id} />;
  const boardPanel: Panel = { id: "board", icon: "🗺️", label: say("ui.tab.board"), content: boards };
  const panels = [...(wide ? [] : [boardPanel]), ...panelsOf(me, room, words)];
  const panel = panels.find(({ id }) => id === chosen) ?? panels[0] ?? boardPanel;

  return (
    <div class="seat">
      <header class="bar">
        <h1>
          <PlayerName player={me.id} />
        </h1>
        <GameClock />
        <strong class="amount">
          {room.edition(country).flag} {money(room.cash(me.id, country), country)}
        </strong>
      </header>
      {wide && <div class="boards">{boards}</div>}
      <Now me={me} />
      <Tabs label={say("ui.tabs")} tabs={panels} current={panel.id} onChange={setChosen} />
      <main key={panel.id} class="panel">
        {panel.content}
      </main>
    </div>
  );
}
