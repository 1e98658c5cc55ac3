import { ClockControls } from "../console/ClockControls";
import { InPlay } from "../console/InPlay";
import { ReplayButton } from "../console/ReplayButton";
import { useRoom } from "../room/context";
import { HostNotices } from "../setup/HostNotices";
import { Lobby } from "../setup/Lobby";
import { LanguagePicker } from "../words/LanguagePicker";
import { useWords } from "../words/words";
import "../console/console.css";

export function ConsoleScreen() {
  const { world, viewer } = useRoom();
  const { say } = useWords();
  const { phase } = world;
  const underWay = phase === "playing" || phase === "closing";
  return (
    <>
      <header class="bar console-bar">
        <h1 class={underWay ? "unseen" : undefined}>{say("ui.console.title")}</h1>
        {underWay && <ClockControls />}
        <div class="console-links">
          {phase !== "lobby" && <ReplayButton>{say("ui.console.debrief")}</ReplayButton>}
          <a href={viewer.projectorUrl} target="_blank" rel="noreferrer">
            {say("ui.screens.projector.short")}
          </a>
          <span class="code-at-hand">
            <small>{say("ui.roomCode")}</small> <strong>{viewer.roomCode}</strong>
          </span>
          <LanguagePicker />
        </div>
      </header>
      <HostNotices />
      {phase === "lobby" ? <Lobby /> : <InPlay key={underWay} />}
    </>
  );
}
