import { useEffect, useRef, useState } from "preact/hooks";
import type { Headline } from "../headlines";
import { useHappenings, type Occasion } from "./happenings";
import { advance, EMPTY_QUEUE, type Kind } from "./queue";

const TICK_MS = 500;

export interface Shown {
  kind: Kind;
  since: number;
  /** What is due soonest comes first. */
  occasions: Occasion[];
}

/** What has the screen now, if anything has. */
export function useTakeover(headlines: Headline[]): Shown | undefined {
  const [, redraw] = useState({});
  const now = Date.now();
  const happenings = useHappenings(headlines, now);
  const queue = useRef(EMPTY_QUEUE);
  const { turn, shown } = (queue.current = advance(queue.current, happenings, now / 1000));

  const isBusy =
    turn !== undefined ||
    happenings.some(({ id, secondsLeft }) => secondsLeft !== undefined || !shown.has(id));
  useEffect(() => {
    const ticking = isBusy ? setInterval(() => redraw({}), TICK_MS) : undefined;
    return () => clearInterval(ticking);
  }, [isBusy]);

  const occasions = happenings.filter(({ id }) => turn?.ids.includes(id));
  return turn && occasions.length > 0 ? { kind: turn.kind, since: turn.since, occasions } : undefined;
}
