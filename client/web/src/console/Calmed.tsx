import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { RoomContext, useRoom } from "../room/context";

const REDRAW_MS = 150;

/** Fifty tables change faster than anyone can read. What is inside sees the latest a few times a second. */
export function Calmed({ children }: { children: ComponentChildren }) {
  const latest = useRoom();
  const [shown, setShown] = useState(latest);
  const shownAt = useRef(0);

  useEffect(() => {
    if (latest === shown) return undefined;
    const show = () => {
      shownAt.current = performance.now();
      setShown(latest);
    };
    const early = shownAt.current + REDRAW_MS - performance.now();
    if (early <= 0) return void show();
    const timer = setTimeout(show, early);
    return () => clearTimeout(timer);
  }, [latest, shown]);

  return <RoomContext.Provider value={shown}>{children}</RoomContext.Provider>;
}
