import qrCode from "icon:qr-code-bold";
import question from "icon:question-bold";
import close from "icon:x-bold";
import { useState } from "preact/hooks";
import { LanguagePicker } from "../i18n/LanguagePicker";
import { useTranslator } from "../i18n/translator";
import { hasPoll } from "../polls/results/PollResults";
import { LazyProjectedChart } from "../presenter/lazyProjectedChart";
import { useRoom } from "../room/context";
import { useTimeout } from "../widgets/useTimeout";
import { FullScreenButton } from "./FullScreenButton";
import { useHeadlines } from "./headlines";
import { LobbyView } from "./lobby/LobbyView";
import { RejoinView } from "./lobby/RejoinView";
import { RulesSlideshow } from "./lobby/RulesSlideshow";
import { PlayView } from "./PlayView";
import { PollScene } from "./PollScene";
import "./projector.css";
import { ProjectorClock } from "./ProjectorClock";
import { ProjectorFooter } from "./ProjectorFooter";
import { ProjectorSound } from "./ProjectorSound";
import { FinalResults } from "./results/FinalResults";
import { Takeover } from "./takeovers/Takeover";
import { useTakeover } from "./takeovers/useTakeover";
import { ToolButton } from "./ToolButton";
import { WayBackView } from "./WayBack";

/** Long enough for a class to scan a new address. */
const NEW_ADDRESS_MS = 90_000;

/** The screen that the whole room sees. It takes no part in the game, and shames nobody. */
export function ProjectorScreen() {
  const { world, viewer, expectedBack, livePolls } = useRoom();
  const { tell } = useTranslator();
  const { phase, standings } = world;
  const headlines = useHeadlines();
  // The start and the end of the game take the screen back.
  const [explainingIn, setExplainingIn] = useState<string>();
  const explaining = explainingIn === phase;

  const [invitingIn, setInvitingIn] = useState<string>();
  const [knownUrl, setKnownUrl] = useState(viewer.joinUrl);
  const hasMoved = knownUrl !== viewer.joinUrl;
  const inviting = phase !== "lobby" && (hasMoved || invitingIn === phase);
  useTimeout(
    () => setKnownUrl(viewer.joinUrl),
    !hasMoved ? undefined : inviting ? NEW_ADDRESS_MS : 0,
    viewer.joinUrl,
  );

  const isRejoining = world.paused && expectedBack.length > 0;
  const due = useTakeover(headlines);
  // Whoever is getting back in, or being told the rules, is interrupted only by the bell.
  const takeover = due?.kind === "bell" || !(explaining || inviting || isRejoining) ? due : undefined;

  function toggleInvitation() {
    setKnownUrl(viewer.joinUrl);
    setInvitingIn(inviting ? undefined : phase);
  }

  function currentView() {
    if (explaining) return <RulesSlideshow />;
    if (inviting) return <WayBackView hasMoved={hasMoved} />;
    if (hasPoll(livePolls.shown)) return <PollScene result={livePolls.shown} />;
    if (world.chart) return <LazyProjectedChart shown={world.chart} />;
    if (standings) return <FinalResults standings={standings} isCovered={takeover !== undefined} />;
    if (isRejoining) return <RejoinView />;
    return phase === "lobby" ? <LobbyView /> : <PlayView />;
  }

  return (
    <div class="projector">
      <div class="projector-frame">
        <header class="projector-header night">
          <h1 class="sign">{tell("ui.title")}</h1>
          <div class="projector-tools">
            <ProjectorSound />
            <ToolButton
              icon={explaining ? close : question}
              label={tell(explaining ? "ui.close" : "ui.explain.title")}
              onClick={() => setExplainingIn(explaining ? undefined : phase)}
            />
            {phase !== "lobby" && !explaining && (
              <ToolButton
                icon={inviting ? close : qrCode}
                label={tell(inviting ? "ui.close" : "ui.invite.show")}
                onClick={toggleInvitation}
              />
            )}
            <FullScreenButton wordless />
            <LanguagePicker />
          </div>
          {phase === "lobby" && explaining && (
            <p class="projector-code">
              {tell("ui.roomCode")} <strong>{viewer.roomCode}</strong>
            </p>
          )}
          <ProjectorClock />
        </header>
        <main class="projector-main">
          {currentView()}
          {takeover && <Takeover key={`${takeover.kind} ${takeover.since}`} {...takeover} />}
        </main>
        <ProjectorFooter
          headlines={phase === "lobby" || standings || inviting || isRejoining ? undefined : headlines}
        />
      </div>
    </div>
  );
}
