import { useLayoutEffect, useRef } from "preact/hooks";

/** An answered question takes its buttons away. The focus then stays in the panel, a Tab from the next. */
export function useKeptFocus() {
  const ref = useRef<HTMLElement>(null);
  const focused = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const lost = focused.current instanceof Node && !focused.current.isConnected;
    if (lost && document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  });
  return { ref, tabIndex: -1, onFocusIn: (event: FocusEvent) => (focused.current = event.target) };
}
