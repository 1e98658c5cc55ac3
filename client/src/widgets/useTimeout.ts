import { useEffect } from "preact/hooks";
import { useLatest } from "./useLatest";

/** Calls `then` once `watched` has stayed the same for `ms`. With no `ms` it never does. */
export function useTimeout(then: () => void, ms: number | undefined, watched?: unknown): void {
  const latest = useLatest(then);
  useEffect(() => {
    if (ms === undefined) return undefined;
    const timer = setTimeout(() => latest.current(), ms);
    return () => clearTimeout(timer);
  }, [latest, ms, watched]);
}
