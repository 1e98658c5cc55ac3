import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { minutesAndSeconds, useSecondsUntil } from "../room/time";
import { useWords } from "../words/words";

const URGENT_SECONDS = 5;

/** Nothing, where there is no deadline. */
export function TimeLeft({ ledger, deadlineMs }: { ledger: string; deadlineMs: bigint }) {
  const { say } = useWords();
  const seconds = useSecondsUntil(ledger, deadlineMs);
  if (deadlineMs === 0n) return null;
  return (
    <span role="timer" aria-live="off" class={seconds <= URGENT_SECONDS ? "time urgent" : "time"}>
      {say("ui.timeLeft", { time: minutesAndSeconds(seconds) })}
    </span>
  );
}

/** The time left in a game that has a length, or else the time played. */
export function GameClock() {
  const { world, settings } = useRoom();
  const { say } = useWords();
  const played = -useSecondsUntil(WORLD, 0n, { stopAtZero: false });
  if (world.phase !== "playing") return null;
  if (settings.minutes) return <TimeLeft ledger={WORLD} deadlineMs={BigInt(settings.minutes) * 60_000n} />;
  return (
    <span role="timer" class="time">
      {say("ui.timePlayed", { time: minutesAndSeconds(Math.max(played, 0)) })}
    </span>
  );
}
