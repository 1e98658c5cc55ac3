import { useEffect } from "preact/hooks";
import { useLatest } from "./useLatest";

/** A document's `visibilitychange` bubbles up to the window. */
type Events = WindowEventMap & { visibilitychange: Event };

export function useWindowEvent<Type extends keyof Events>(
  type: Type,
  listener: (event: Events[Type]) => void,
): void {
  const latest = useLatest(listener);
  useEffect(() => {
    const listen = (event: Event) => latest.current(event as Events[Type]);
    addEventListener(type, listen);
    return () => removeEventListener(type, listen);
  }, [type, latest]);
}
