import { useTranslator } from "../../i18n/translator";
import type { Playback } from "../playback/usePlayback";
import { lastUpTo } from "../recording/lastUpTo";
import type { RecordedGame } from "../recording/recordedGame";

interface Props {
  recordedGame: RecordedGame;
  playback: Playback;
  listed: number[];
}

/** The highlight or event that was chosen, or else the latest listed, large enough for the back of the room. */
export function Caption({
  recordedGame: { log, recording },
  playback: { seq, step, playing },
  listed,
}: Props) {
  const { tell, say } = useTranslator();
  const highlight = recording.highlights.find((one) => one.seq === seq);
  const [upToHere = 0] = lastUpTo(listed, seq, 1);
  const [told = 0] = upToHere >= step.first ? [upToHere] : lastUpTo(listed, step.last, 1);
  const sentence = highlight?.sentence ?? (told ? log.sentence(told) : undefined);
  return (
    <p class="replay-caption" aria-live={playing ? "off" : "polite"}>
      <span>
        {!highlight && log.isUndone(told) && <span class="tag">{tell("ui.replay.undone")}</span>}{" "}
        {sentence && say(sentence)}
      </span>
    </p>
  );
}
