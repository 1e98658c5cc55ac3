import { useEffect, useState } from "preact/hooks";

const TICK_MS = 500;

/** This device's time. The component keeps up, also while nothing happens in the room. */
export function useNow(): number {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}
