import { bisectRight } from "d3-array";
import { useWindowEvent } from "../../widgets/useWindowEvent";
import type { RecordedGame } from "../recording/recordedGame";
import { SPEEDS, type Playback } from "./usePlayback";

export type PlaybackActions = ReturnType<typeof playbackActions>;

/** What the buttons and the keys do. A step goes to the next commit of which anything is listed. */
export function playbackActions({ log, recording }: RecordedGame, playback: Playback, listed: number[]) {
  const { step, speed, stopAt, setSpeed } = playback;
  const marked = recording.highlights.map(({ seq }) => seq);
  const before = (seqs: number[]) => seqs[bisectRight(seqs, step.first - 1) - 1];
  const after = (seqs: number[]) => seqs[bisectRight(seqs, step.last)];
  const stopIfAny = (seq: number | undefined) => seq !== undefined && stopAt(seq);
  return {
    first: () => stopAt(1),
    last: () => stopAt(log.length),
    back: () => stopIfAny(before(listed)),
    forward: () => {
      const next = after(listed);
      if (next === undefined) return;
      stopAt(listed[bisectRight(listed, log.stepOf(next).last) - 1] ?? next, { walking: true });
    },
    earlier: () => stopIfAny(before(marked)),
    later: () => stopIfAny(after(marked)),
    play: playback.toggle,
    slower: () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) - 1] ?? speed),
    faster: () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? speed),
  };
}

const KEYS: Record<string, keyof PlaybackActions> = {
  Home: "first",
  End: "last",
  ArrowLeft: "back",
  ArrowRight: "forward",
  PageUp: "earlier",
  PageDown: "later",
  " ": "play",
  "-": "slower",
  "+": "faster",
};

/** The keys work anywhere on the page, except where they already mean something. */
export function usePlaybackKeys(actions: PlaybackActions): void {
  useWindowEvent("keydown", (event) => {
    const move = KEYS[event.key];
    if (!move || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const taken = `dialog, select, [type=search]${move === "play" ? ", button, [type=checkbox]" : ""}`;
    if (event.target instanceof Element && event.target.closest(taken)) return;
    event.preventDefault();
    actions[move]();
  });
}
