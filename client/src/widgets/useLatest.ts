import { useRef } from "preact/hooks";

/** For an effect that needs the newest value, and must not start again with each update. */
export function useLatest<Value>(value: Value) {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}
