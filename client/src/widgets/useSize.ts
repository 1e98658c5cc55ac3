import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The inner size of the element that is given `ref`. The component keeps up. */
export function useSize<Measured extends HTMLElement>() {
  const ref = useRef<Measured>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}
