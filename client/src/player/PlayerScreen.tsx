import boardIcon from "icon:map-trifold-fill";
import pollIcon from "icon:chat-circle-dots-fill";
import { useEffect, useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { BoardBrowser } from "../board/BoardBrowser";
import { LazyStatement } from "../debrief/LazyStatement";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { noteSeat } from "../join/formerSeat";
import { JoinLayout } from "../join/JoinLayout";
import { BackToSeat } from "../join/seatCode/BackToSeat";
import { SeatCodeCard } from "../join/seatCode/OwnSeatCode";
import { NewsFeed } from "../news/NewsFeed";
import { Standings } from "../news/Standings";
import { useSuspense } from "../news/Suspense";
import { Notices } from "../notices/Notices";
import { Passport } from "../passport/Passport";
import { PassportPages } from "../passport/PassportPages";
import { LazyPolls, useNewPoll } from "../polls/LazyPolls";
import { openPolls } from "../polls/openPolls";
import { useRoom } from "../room/context";
import { tableOf } from "../room/room";
import { Differences } from "../rules/Differences";
import { LazyRules } from "../rules/LazyRules";
import { TokenChoice } from "../tokens/TokenChoice";
import { Fold } from "../widgets/Card";
import { recall } from "../widgets/deviceStorage";
import { Icon } from "../design/Icon";
import { lazily } from "../widgets/lazily";
import { awaitTouch, shareSound } from "../widgets/sounds";
import { Tabs } from "../widgets/Tabs";
import { useWideScreen } from "../widgets/useWideScreen";
import { ComeBack } from "./ComeBack";
import { Help } from "./Help";
import { NowPanel } from "./NowPanel";
import { OwnResult } from "./OwnResult";
import { PanelMeasure } from "./PanelMeasure";
import { usePanelRequests } from "./panelRequests";
import { panelsOf, type Panel } from "./panels";
import { PlayerHeader } from "./PlayerHeader";
import { RulesBriefing } from "./RulesBriefing";
import { TableWelcome } from "./TableWelcome";
import { useMainButtonInSight } from "./useMainButtonInSight";

const loadSealedAuctions = () => import("./SealedAuctions");
const SealedAuctions = lazily(loadSealedAuctions);
const loadMoments = () => import("../moments/Moments");
const Moments = lazily(loadMoments);

export function PlayerScreen() {
  const room = useRoom();
  const { player } = room.viewer;
  const { game } = room.world;
  const me = room.player(player);
  // A touch in the lobby lets the phone chime for the first throw.
  useEffect(awaitTouch, []);
  const isRemote = me?.remote ?? false;
  useEffect(() => shareSound(isRemote), [isRemote]);
  useEffect(() => noteSeat(game, player), [game, player]);
  // In the lobby, so that a whole class does not fetch it as the game starts. A failure shows when it is needed.
  const { pace } = room.settings;
  useEffect(() => void (pace === "together" && loadSealedAuctions().catch(() => undefined)), [pace]);
  useEffect(() => void loadMoments().catch(() => undefined), []);
  return (
    <>
      <Notices country={me ? tableOf(me) : ""} players={[player]} />
      <CurrentPhase me={me} />
    </>
  );
}

function CurrentPhase({ me }: { me: PlayerView | undefined }) {
  const { tell } = useTranslator();
  const { phase, standings, closed, polls } = useRoom().world;
  const hasWorksheet = !me?.removed && polls.some(({ when }) => when === "worksheet");
  const suspense = useSuspense(!me?.remote);
  if (suspense) return <main class="page narrow">{suspense}</main>;
  if (standings) {
    return (
      <main class="page narrow stack">
        {me && <LazyPolls player={me.id} />}
        {me && <OwnResult me={me} standings={standings} />}
        <Standings standings={standings} player={me?.id} />
        {me && !hasWorksheet && <LazyStatement player={me.id} />}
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
      <JoinLayout>
        <p class="note">{me ? tell(why, { player }) : tell("ui.connecting")}</p>
        {me && <BackToSeat />}
        {me && !closed && <PassportPages holder={me} />}
      </JoinLayout>
    );
  }
  return phase === "lobby" ? <BeforeTheStart me={me} /> : <InPlay me={me} />;
}

function BeforeTheStart({ me }: { me: PlayerView }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const country = tableOf(me);
  return (
    <main class="page narrow stack">
      <LazyPolls player={me.id} />
      <TableWelcome me={me} />
      <Controls actions={room.offered({ place: "whereabouts", player: me.id })} stacked />
      <TokenChoice player={me.id} open />
      <SeatCodeCard />
      <Differences country={country} />
      <Passport holder={me} />
      <Fold title={tell("ui.lobby.rules")}>
        <LazyRules />
      </Fold>
    </main>
  );
}

function InPlay({ me }: { me: PlayerView }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const wide = useWideScreen();
  const seat = useMainButtonInSight();
  const [chosen, setChosen] = useState("board");
  const [helping, setHelping] = useState(false);

  const country = tableOf(me) || room.firstCountry;
  // The key brings the view along when the player travels.
  const boards = <BoardBrowser key={country} home={country} player={me.id} />;
  const boardPanel: Panel = {
    id: "board",
    icon: <Icon path={boardIcon} />,
    label: tell("ui.tab.board"),
    content: boards,
  };
  // A question to the room takes a panel, and so never covers a move that has a deadline.
  const pollPanels = openPolls(room, me.id).map(({ action }): Panel => ({
    id: "poll",
    icon: <Icon path={pollIcon} />,
    label: tell("ui.tab.poll"),
    badge: Number(!action.answered),
    content: <LazyPolls player={me.id} />,
  }));
  const panels = [...(wide ? [] : [boardPanel]), ...panelsOf(me, room, translator), ...pollPanels];
  const panel = panels.find(({ id }) => id === chosen) ?? panels[0] ?? boardPanel;
  const open = helping ? "help" : panel.id;
  const [comeBack] = room.offered({ place: "presence", player: me.id });

  usePanelRequests(me.id, goTo);
  useNewPoll(
    me.id,
    () => open !== "trade" && goTo("poll"),
    () => chosen === "poll" && setChosen("board"),
  );

  function goTo(id: string) {
    setChosen(id);
    setHelping(false);
  }

  return (
    <div ref={seat} class="seat">
      <PlayerHeader me={me} country={country} helping={helping} onHelp={() => setHelping(!helping)} />
      {wide && <div class="boards">{boards}</div>}
      <NowPanel me={me} panel={open} onGoTo={goTo} />
      {room.board(country).round && !me.standIn && <SealedAuctions me={me} />}
      <Tabs label={tell("ui.tabs")} tabs={panels} current={open} onChange={goTo} />
      <PanelMeasure />
      <main key={open} class="panel" tabIndex={0}>
        {helping ? <Help /> : panel.content}
      </main>
      {me.status === "playing" && <RulesBriefing country={country} />}
      <Moments player={me.id} modest={open !== "board"} />
      {comeBack && !me.standIn && <ComeBack action={comeBack} />}
    </div>
  );
}
