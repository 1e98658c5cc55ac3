import { AssistantLobby } from "../console/AssistantLobby";
import { ClockControls } from "../console/ClockControls";
import "../console/console.css";
import { InPlay } from "../console/InPlay";
import { ReplayButton } from "../console/ReplayButton";
import { LanguagePicker } from "../i18n/LanguagePicker";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { HostNotices } from "../setup/HostNotices";
import { Lobby } from "../setup/Lobby";

export function ConsoleScreen() {
  const { world, viewer, isFacilitator } = useRoom();
  const { say } = useWords();
  const { phase } = world;
  const underWay = phase === "playing" || phase === "closing";
  const BeforeTheStart = isFacilitator ? Lobby : AssistantLobby;
  return (
    <>
      <header class="bar console-bar">
        <h1 class={underWay ? "unseen" : undefined}>
          {say(isFacilitator ? "ui.console.title" : "ui.assistants.console")}
        </h1>
        {underWay && <ClockControls />}
        <div class="console-links">
          {isFacilitator && phase !== "lobby" && <ReplayButton>{say("ui.console.debrief")}</ReplayButton>}
          {isFacilitator && (
            <a href={viewer.projectorUrl} target="_blank" rel="noreferrer">
              {say("ui.screens.projector.short")}
            </a>
          )}
          <span class="code-at-hand">
            <small>{say("ui.roomCode")}</small> <strong>{viewer.roomCode}</strong>
          </span>
          <LanguagePicker />
        </div>
      </header>
      {isFacilitator && <HostNotices />}
      {phase === "lobby" ? <BeforeTheStart /> : <InPlay key={underWay} />}
    </>
  );
}
