import { useEffect, useState } from "preact/hooks";
import { useRoom } from "./context";

/** Whole seconds until a time on a ledger's clock, negative once it is past. The component keeps up. */
export function useSecondsUntil(ledger: string, ms: bigint, { stopAtZero = true } = {}): number {
  const [, redraw] = useState({});
  const left = Number(ms) - useRoom().gameMs(ledger, Date.now());
  const stopped = stopAtZero && left <= 0;

  useEffect(() => {
    if (stopped) return undefined;
    const untilNextSecond = ((left % 1000) + 1000) % 1000 || 1000;
    const timer = setTimeout(() => redraw({}), untilNextSecond);
    return () => clearTimeout(timer);
  });

  return stopped ? 0 : Math.ceil(left / 1000);
}

/** 754 is "12:34". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
