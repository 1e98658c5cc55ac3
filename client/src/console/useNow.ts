import { useState } from "preact/hooks";
import { useTimeout } from "../widgets/useTimeout";

const TICK_MS = 500;

/** This device's time. The component keeps up, also while nothing happens in the room. */
export function useNow(): number {
  const [ticks, setTicks] = useState(0);
  useTimeout(() => setTicks(ticks + 1), TICK_MS, ticks);
  return Date.now();
}
