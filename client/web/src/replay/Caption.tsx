import { useWords } from "../words/words";
import type { Film } from "./film";
import { lastUpTo } from "./sorted";
import { useTelling } from "./telling";
import type { Playback } from "./usePlayback";

interface Props {
  film: Film;
  playback: Playback;
  listed: number[];
}

/** The highlight or event that was chosen, or else the latest listed, large enough for the back of the room. */
export function Caption({ film: { log, recording }, playback: { seq, step, playing }, listed }: Props) {
  const { say } = useWords();
  const tell = useTelling();
  const highlight = recording.highlights.find((one) => one.seq === seq);
  const [upToHere = 0] = lastUpTo(listed, seq, 1);
  const [told = 0] = upToHere >= step.first ? [upToHere] : lastUpTo(listed, step.last, 1);
  return (
    <p class="replay-caption" aria-live={playing ? "off" : "polite"}>
      <span>
        {!highlight && log.isUndone(told) && <span class="tag">{say("ui.replay.undone")}</span>}{" "}
        {tell(highlight?.sentence ?? (told ? log.sentence(told) : undefined))}
      </span>
    </p>
  );
}
