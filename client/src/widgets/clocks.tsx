import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { minutesAndSeconds, useSecondsUntil } from "../room/time";

const URGENT_SECONDS = 5;
export const LAST_MINUTES_SECONDS = 120;

interface Props {
  ledger: string;
  deadlineMs: bigint;
  urgentSeconds?: number;
}

/** Nothing, where there is no deadline. */
export function TimeLeft({ ledger, deadlineMs, urgentSeconds = URGENT_SECONDS }: Props) {
  const { tell } = useTranslator();
  const seconds = useSecondsUntil(ledger, deadlineMs);
  if (deadlineMs === 0n) return null;
  return (
    <span role="timer" aria-live="off" class={seconds <= urgentSeconds ? "time urgent" : "time"}>
      {tell("ui.timeLeft", { time: minutesAndSeconds(seconds) })}
    </span>
  );
}

/** The time left in a game that has a length, or else the time played. */
export function GameClock() {
  const { world } = useRoom();
  const { tell } = useTranslator();
  const played = -useSecondsUntil(WORLD, 0n, { stopAtZero: false });
  if (world.phase !== "playing") return null;
  if (world.bellMs)
    return <TimeLeft ledger={WORLD} deadlineMs={world.bellMs} urgentSeconds={LAST_MINUTES_SECONDS} />;
  return (
    <span role="timer" class="time">
      {tell("ui.timePlayed", { time: minutesAndSeconds(Math.max(played, 0)) })}
    </span>
  );
}
