import { useWords } from "../i18n/translator";
import type { Film } from "./film";
import { lastUpTo } from "./sorted";
import type { Playback } from "./usePlayback";

interface Props {
  film: Film;
  playback: Playback;
  listed: number[];
}

/** The highlight or event that was chosen, or else the latest listed, large enough for the back of the room. */
export function Caption({ film: { log, recording }, playback: { seq, step, playing }, listed }: Props) {
  const { say, tell } = useWords();
  const highlight = recording.highlights.find((one) => one.seq === seq);
  const [upToHere = 0] = lastUpTo(listed, seq, 1);
  const [told = 0] = upToHere >= step.first ? [upToHere] : lastUpTo(listed, step.last, 1);
  const sentence = highlight?.sentence ?? (told ? log.sentence(told) : undefined);
  return (
    <p class="replay-caption" aria-live={playing ? "off" : "polite"}>
      <span>
        {!highlight && log.isUndone(told) && <span class="tag">{say("ui.replay.undone")}</span>}{" "}
        {sentence && tell(sentence)}
      </span>
    </p>
  );
}
