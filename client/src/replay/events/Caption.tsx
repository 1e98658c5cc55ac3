import { useTranslator } from "../../i18n/translator";
import type { PlaybackProps } from "../playback/usePlayback";
import { lastUpTo } from "../recording/lastUpTo";

/** The highlight or event that was chosen, or else the latest listed, large enough for the back of the room. */
export function Caption({ recordedGame, playback, listed }: PlaybackProps & { listed: number[] }) {
  const { log, recording } = recordedGame;
  const { seq, step, playing } = playback;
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
