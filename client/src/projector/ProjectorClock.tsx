import { FlapBoard } from "../design/FlapBoard";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { minutesAndSeconds, useSecondsUntil } from "../room/time";
import { LAST_MINUTES_SECONDS } from "../widgets/clocks";

/** The time left in a game that has a length, or else the time played. */
export function ProjectorClock() {
  const { phase, bellMs } = useRoom().world;
  const { tell } = useTranslator();
  const until = useSecondsUntil(WORLD, bellMs, { stopAtZero: bellMs > 0n });
  if (phase !== "playing") return null;
  const time = minutesAndSeconds(bellMs ? until : Math.max(-until, 0));
  const [before, after] = tell(bellMs ? "ui.timeLeft" : "ui.timePlayed", { time }).split(time);
  return (
    <p role="timer" class={`projector-clock sign ${bellMs && until <= LAST_MINUTES_SECONDS ? "urgent" : ""}`}>
      {before}
      <FlapBoard text={time} />
      {after}
    </p>
  );
}
