import { useEffect, useState } from "preact/hooks";
import { BoardBrowser } from "../board/BoardBrowser";
import { LazyStatement } from "../debrief/LazyStatement";
import type { PlayerView } from "../gen/protos/views_pb";
import { LanguagePicker } from "../i18n/LanguagePicker";
import { useWords } from "../i18n/translator";
import { NewsFeed } from "../news/NewsFeed";
import { Standings } from "../news/Standings";
import { Notices } from "../notices/Notices";
import { Booklet } from "../passport/Booklet";
import { Passport } from "../passport/Passport";
import { StampLanding } from "../passport/StampLanding";
import { Briefing } from "../player/Briefing";
import { Help } from "../player/Help";
import { LazyRules } from "../player/LazyRules";
import { Now } from "../player/Now";
import { panelsOf, type Panel } from "../player/panels";
import { SeatBar } from "../player/SeatBar";
import { useRoom } from "../room/context";
import { tableOf } from "../room/room";
import { Differences } from "../rules/Differences";
import { Fold } from "../widgets/Card";
import { recall } from "../widgets/deviceMemory";
import { Icon } from "../widgets/Icon";
import { awaitTouch } from "../widgets/signals";
import { Tabs } from "../widgets/Tabs";
import { useWideScreen } from "../widgets/useWideScreen";
import { noteSeat } from "./formerSeat";
import { Welcome } from "./Welcome";

export function PlayerScreen() {
  const room = useRoom();
  const { player } = room.viewer;
  const { game } = room.world;
  const me = room.player(player);
  // A touch in the lobby lets the phone chime for the first throw.
  useEffect(awaitTouch, []);
  useEffect(() => noteSeat(game, player), [game, player]);
  return (
    <>
      <Notices country={me ? tableOf(me) : ""} players={[player]} />
      <Stage me={me} />
    </>
  );
}

function Stage({ me }: { me: PlayerView | undefined }) {
  const { say } = useWords();
  const { phase, standings, closed } = useRoom().world;
  if (standings) {
    return (
      <main class="page narrow stack">
        {me && <LazyStatement player={me.id} />}
        <Standings standings={standings} player={me?.id} />
        {me && <Passport holder={me} />}
        <NewsFeed player={me?.id} />
      </main>
    );
  }
  if (!me || me.status === "waiting") {
    // A closed room tells no name, not even the one that this device has typed.
    const player = closed ? recall("typedName") : me?.id;
    const why = !player ? "refusal.not_admitted" : phase === "lobby" ? "ui.lobby.full" : "ui.lobby.latecomer";
    return (
      <Welcome>
        <p class="note">{me ? say(why, { player }) : say("ui.connecting")}</p>
        {me && !closed && <Booklet holder={me} />}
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
      <div class="language-corner">
        <LanguagePicker />
      </div>
      <div class="hero">
        <p>{say("ui.lobby.welcome", { player: me.id })}</p>
        <span aria-hidden="true">{room.edition(country).flag}</span>
        <h1>{say("ui.lobby.table", { country })}</h1>
        {company.length > 0 && (
          <p>{say("ui.lobby.company", { players: company.map(({ id }) => id).join() })}</p>
        )}
        <p class="faint">{say("ui.lobby.wait")}</p>
      </div>
      <Differences country={country} />
      <Passport holder={me} />
      <Fold title={say("ui.lobby.rules")}>
        <LazyRules />
      </Fold>
    </main>
  );
}

function InPlay({ me }: { me: PlayerView }) {
  const room = useRoom();
  const words = useWords();
  const { say } = words;
  const wide = useWideScreen();
  const [chosen, setChosen] = useState("board");
  const [helping, setHelping] = useState(false);

  const country = tableOf(me) || room.firstCountry;
  // The key brings the view along when the player travels.
  const boards = <BoardBrowser key={country} home={country} player={me.id} />;
  const boardPanel: Panel = {
    id: "board",
    icon: <Icon name="board" />,
    label: say("ui.tab.board"),
    content: boards,
  };
  const panels = [...(wide ? [] : [boardPanel]), ...panelsOf(me, room, words)];
  const panel = panels.find(({ id }) => id === chosen) ?? panels[0] ?? boardPanel;
  const open = helping ? "help" : panel.id;

  function turnTo(id: string) {
    setChosen(id);
    setHelping(false);
  }

  return (
    <div class="seat">
      <SeatBar me={me} country={country} helping={helping} onHelp={() => setHelping(!helping)} />
      {wide && <div class="boards">{boards}</div>}
      <Now me={me} panel={open} onTurnTo={turnTo} />
      <Tabs label={say("ui.tabs")} tabs={panels} current={open} onChange={turnTo} />
      <main key={open} class="panel" tabIndex={0}>
        {helping ? <Help /> : panel.content}
      </main>
      {me.status === "playing" && <Briefing country={country} />}
      <StampLanding holder={me} />
    </div>
  );
}
