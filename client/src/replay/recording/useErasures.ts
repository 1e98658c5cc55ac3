import { useEffect } from "preact/hooks";
import type { Loaded } from "./sources";

const ASKS_EVERY_MS = 2000;

/** Calls `onErased` once the recording is outdated. A hidden tab's timers are slowed, so it also asks on showing. */
export function useErasures(isOutdated: Loaded["isOutdated"], onErased: () => void) {
  useEffect(() => {
    if (!isOutdated) return;
    let watching = true;
    let asking = false;
    const ask = () => {
      if (asking) return;
      asking = true;
      void isOutdated().then((outdated) => {
        asking = false;
        if (outdated && watching) onErased();
      });
    };
    const timer = setInterval(ask, ASKS_EVERY_MS);
    document.addEventListener("visibilitychange", ask);
    return () => {
      watching = false;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, [isOutdated, onErased]);
}
