import speaker from "icon:speaker-high-fill";
import silent from "icon:speaker-slash-fill";
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";
import { journeyIn } from "../news/journeys";
import { useKeptNews } from "../news/useKeptNews";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { useSecondsUntil } from "../room/time";
import { LAST_MINUTE, LOBBY } from "../sound/music";
import { useMusic } from "../sound/useMusic";
import { Button } from "../widgets/Button";
import { awaitTouch, isMuted, mute, playDepartureSound, wakeSpeaker } from "../widgets/sounds";
import { ToolButton } from "./ToolButton";

/** In a large room somebody leaves every second. */
const WHISTLE_GAP_MS = 12_000;

/** The projector's music and whistles, and the button that says whether it can be heard. */
export function ProjectorSound() {
  const { phase, paused, bellMs, muted } = useRoom().world;
  const { tell } = useTranslator();
  const isEnding = useSecondsUntil(WORLD, bellMs) <= 60 && bellMs > 0n && phase === "playing" && !paused;
  useMusic(phase === "lobby" ? LOBBY : isEnding ? LAST_MINUTE : undefined);
  useWhistles();
  const isAllowed = useIsSoundAllowed();
  const [isOff, setOff] = useState(isMuted);

  if (muted) {
    return (
      <span
        class="projector-tool"
        role="img"
        aria-label={tell("ui.sound.roomMuted")}
        title={tell("ui.sound.roomMuted")}
      >
        <Icon path={silent} />
      </span>
    );
  }
  if (!isAllowed && !isOff) {
    return (
      <Button tone="main" onClick={wakeSpeaker}>
        <Icon path={speaker} /> {tell("ui.sound.allow")}
      </Button>
    );
  }
  function toggle() {
    mute(!isOff);
    setOff(!isOff);
  }
  return (
    <ToolButton
      icon={isOff ? silent : speaker}
      label={tell(isOff ? "ui.sound.turnOn" : "ui.sound.turnOff")}
      onClick={toggle}
    />
  );
}

/** A browser makes no sound until its page has been clicked. */
function useIsSoundAllowed(): boolean {
  const [isAllowed, setAllowed] = useState(false);
  useEffect(awaitTouch, []);
  useEffect(() => {
    const audio = wakeSpeaker();
    const check = () => setAllowed(audio.state === "running");
    check();
    audio.addEventListener("statechange", check);
    return () => audio.removeEventListener("statechange", check);
  }, []);
  return isAllowed;
}

function useWhistles(): void {
  const [latest] = useKeptNews(1, journeyIn);
  const last = useRef({ journey: latest, at: -Infinity });
  useEffect(() => {
    if (latest === last.current.journey || performance.now() - last.current.at < WHISTLE_GAP_MS) return;
    last.current = { journey: latest, at: performance.now() };
    playDepartureSound();
  }, [latest]);
}
