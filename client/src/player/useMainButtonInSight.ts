import { useEffect, useRef } from "preact/hooks";

const MARGIN = 10;

/**
 * A question that is higher than its panel scrolls. This keeps the panel's main button whole in it, whenever that
 * button, the panel or what is in it changes its size. The panel is the `.now` of the element that is given the ref.
 */
export function useMainButtonInSight() {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const panel = ref.current?.querySelector(".now");
    if (!panel) return undefined;
    const reveal = () => {
      const button = panel.querySelector(".prompt :is(.button.main, .real-dice)");
      if (!button || panel.scrollHeight <= panel.clientHeight) return;
      const [wanted, shown] = [button.getBoundingClientRect(), panel.getBoundingClientRect()];
      const [below, above] = [wanted.bottom + MARGIN - shown.bottom, shown.top + MARGIN - wanted.top];
      panel.scrollBy({ top: below > 0 ? below : -Math.max(above, 0) });
    };
    const sizes = new ResizeObserver(reveal);
    const watch = () => {
      sizes.disconnect();
      for (const part of [panel, ...panel.children]) sizes.observe(part);
    };
    const parts = new MutationObserver(watch);
    parts.observe(panel, { childList: true });
    watch();
    return () => {
      parts.disconnect();
      sizes.disconnect();
    };
  }, []);
  return ref;
}
