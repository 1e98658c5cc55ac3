import { useWords } from "../words/words";
import type { Log } from "./log";
import { lastUpTo } from "./sorted";
import { useTelling } from "./telling";
import type { Playback } from "./usePlayback";

/** The chosen event, or else the latest that is listed, large enough for the back of the room. */
export function Caption({ log, playback, listed }: { log: Log; playback: Playback; listed: number[] }) {
  const { say } = useWords();
  const tell = useTelling();
  const { seq, step, playing } = playback;
  const [upToHere = 0] = lastUpTo(listed, seq, 1);
  const [told] = upToHere >= step.first ? [upToHere] : lastUpTo(listed, step.last, 1);
  return (
    <p class="replay-caption" aria-live={playing ? "off" : "polite"}>
      {told !== undefined && (
        <span>
          {log.isUndone(told) && <span class="tag">{say("ui.replay.undone")}</span>}{" "}
          {tell(log.sentence(told))}
        </span>
      )}
    </p>
  );
}
