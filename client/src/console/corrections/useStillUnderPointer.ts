import { useRef } from "preact/hooks";
import { useNow } from "../useNow";

const AIMING_MS = 1_500;

/** Gives `latest`, except that it keeps the last while a pointer is on its way to a button. */
export function useStillUnderPointer<Value>(latest: Value) {
  const movedAt = useRef(0);
  const kept = useRef(latest);
  if (useNow() - movedAt.current > AIMING_MS) kept.current = latest;
  return { still: kept.current, onPointerMove: () => (movedAt.current = Date.now()) };
}
