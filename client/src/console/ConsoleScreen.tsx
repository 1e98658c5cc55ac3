import menu from "icon:list-bold";
import { useState } from "preact/hooks";
import { Icon } from "../design/Icon";
import { LanguagePicker } from "../i18n/LanguagePicker";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { HostNotices } from "../setup/HostNotices";
import { Lobby } from "../setup/Lobby";
import { MuteRoomButton } from "../sound/MuteRoomButton";
import { AssistantLobby } from "./AssistantLobby";
import { BellControls, ClockControls } from "./ClockControls";
import { CommandControl } from "./CommandControl";
import "./console.css";
import { ConsolePages } from "./ConsolePages";
import { HostControls } from "./host/HostControls";
import { ReplayButton } from "./ReplayButton";

export function ConsoleScreen() {
  const { world, viewer, isFacilitator } = useRoom();
  const { tell } = useTranslator();
  const { phase } = world;
  const underWay = phase === "playing" || phase === "closing";
  const BeforeTheStart = isFacilitator ? Lobby : AssistantLobby;
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <>
      <header class="bar night console-bar">
        <h1 class={underWay ? "visually-hidden" : undefined}>
          {tell(isFacilitator ? "ui.console.title" : "ui.assistants.console")}
        </h1>
        {underWay && <ClockControls />}
        <button
          type="button"
          class="button console-menu"
          aria-label={tell("ui.console.more")}
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          <Icon path={menu} />
        </button>
        {underWay && isFacilitator && (
          <div class="bell-controls">
            <BellControls />
          </div>
        )}
        <div class="row console-links">
          {isFacilitator && phase !== "lobby" && <ReplayButton>{tell("ui.console.debrief")}</ReplayButton>}
          {isFacilitator && (
            <a href={viewer.projectorUrl} target="_blank" rel="noreferrer">
              {tell("ui.screens.projector.short")}
            </a>
          )}
          <span class="console-room-code">
            <small>{tell("ui.roomCode")}</small> <strong>{viewer.roomCode}</strong>
          </span>
          <CommandControl kind="muteRoom" form={MuteRoomButton} />
          <LanguagePicker />
          {isFacilitator && !underWay && <HostControls />}
        </div>
      </header>
      {isFacilitator && <HostNotices />}
      {phase === "lobby" ? <BeforeTheStart /> : <ConsolePages key={underWay} />}
    </>
  );
}
