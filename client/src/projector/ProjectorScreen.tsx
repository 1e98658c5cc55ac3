import { useState } from "preact/hooks";
import { LanguagePicker } from "../i18n/LanguagePicker";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { GameClock } from "../widgets/clocks";
import { ComingBack } from "./ComingBack";
import { Explainer } from "./Explainer";
import { Finale } from "./Finale";
import { FullScreenButton } from "./FullScreenButton";
import { Gathering } from "./Gathering";
import { useHeadlines } from "./headlines";
import { Proclamations } from "./Proclamations";
import "./projector.css";
import { World } from "./World";

/** The screen that the whole room sees. It takes no part in the game, and shames nobody. */
export function ProjectorScreen() {
  const { world, viewer, expectedBack } = useRoom();
  const { say } = useWords();
  const { phase, standings } = world;
  const headlines = useHeadlines();
  // The start and the end of the game take the screen back.
  const [explainingIn, setExplainingIn] = useState<string>();
  const explaining = explainingIn === phase;

  function stage() {
    if (explaining) return <Explainer />;
    if (standings) return <Finale standings={standings} />;
    if (world.paused && expectedBack.length > 0) return <ComingBack />;
    return phase === "lobby" ? <Gathering /> : <World headlines={headlines} />;
  }

  return (
    <div class="projector">
      <div class="projector-frame">
        <header class="marquee">
          <h1>{say("ui.title")}</h1>
          <div class="marquee-tools">
            <Button tone="quiet" onClick={() => setExplainingIn(explaining ? undefined : phase)}>
              {say(explaining ? "ui.close" : "ui.explain.title")}
            </Button>
            <FullScreenButton />
            <LanguagePicker />
          </div>
          {!standings && (phase !== "lobby" || explaining) && (
            <p class="marquee-code">
              {say("ui.roomCode")} <strong>{viewer.roomCode}</strong>
            </p>
          )}
          <GameClock />
        </header>
        <Proclamations />
        <main class="projector-stage">{stage()}</main>
      </div>
    </div>
  );
}
