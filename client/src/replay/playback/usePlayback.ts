import { bisectRight } from "d3-array";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { RecordedGame } from "../recording/recordedGame";
import { paceOf } from "./pace";

export const SPEEDS = [1, 2, 5, 10, 25, 50, 100];
const FIRST_SPEED = 10;
/** Any faster, and a token could not finish its walk before its next. */
const FASTEST_WALK = 5;
/** A tab that comes back from the background goes on from where it was. */
const LONGEST_FRAME_MS = 500;

interface Position {
  seq: number;
  /** Whole seconds played since that event. */
  waited: number;
  /** How often the game has been taken up elsewhere than where it was. */
  jumps: number;
  jumped: boolean;
}

export type Playback = ReturnType<typeof usePlayback>;

export interface PlaybackProps {
  recordedGame: RecordedGame;
  playback: Playback;
}

/** The moment that is shown, and what moves it. */
export function usePlayback({ log, start }: RecordedGame, first: number) {
  const [position, setPosition] = useState<Position>({ seq: first, waited: 0, jumps: 0, jumped: true });
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(FIRST_SPEED);
  const pace = useMemo(() => paceOf(log), [log]);
  const latest = useRef(position);
  latest.current = position;
  const { seq, waited, jumps, jumped } = position;
  const step = log.stepOf(seq);

  useEffect(() => {
    if (!playing) return undefined;
    let shown = log.stepOf(latest.current.seq).index;
    let played = (pace[shown] ?? 0) + latest.current.waited * 1000;
    let then = performance.now();
    const advance = () => {
      const now = performance.now();
      played += Math.min(now - then, LONGEST_FRAME_MS) * speed;
      then = now;
      shown = bisectRight(pace, played) - 1;
      const [due, next] = [log.steps[shown], log.steps[shown + 1]];
      const since = Math.min(played - (pace[shown] ?? 0), (next?.ms ?? 0) - (due?.ms ?? 0));
      const reached = { seq: due?.last ?? log.length, waited: Math.max(Math.floor(since / 1000), 0) };
      // A frame may come between a jump and the end of this effect, and must not take the jump back.
      setPosition((was) =>
        was.jumps !== jumps || (was.seq === reached.seq && was.waited === reached.waited)
          ? was
          : { ...reached, jumps, jumped: false },
      );
      if (next) frame = requestAnimationFrame(advance);
      else setPlaying(false);
    };
    let frame = requestAnimationFrame(advance);
    return () => cancelAnimationFrame(frame);
  }, [playing, speed, jumps, log, pace]);

  function jumpTo(target: number, { walking = false } = {}) {
    setPosition((was) => ({ seq: log.clamp(target), waited: 0, jumps: was.jumps + 1, jumped: !walking }));
  }

  return {
    seq,
    step,
    seconds: Math.floor(step.ms / 1000) + waited,
    jumps,
    /** Whether things are to be put in their places at once. */
    still: jumped || (playing && speed > FASTEST_WALK),
    playing,
    speed,
    setSpeed,
    /** Play goes on from there, as when a video is scrubbed. */
    scrubTo: (target: number) => jumpTo(target),
    stopAt: (target: number, how?: { walking: boolean }) => {
      setPlaying(false);
      jumpTo(target, how);
    },
    pause: () => setPlaying(false),
    toggle: () => {
      if (!playing && step.last === log.length) jumpTo(start);
      setPlaying(!playing);
    },
  };
}
