import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./fitted.css";

const SHRINK = 0.92;
const SMALLEST = 0.2;
/** Below this size, a word that is too long is broken instead. */
const SMALLEST_WHOLE_WORD = 0.45;

function fit(box: HTMLElement, content: HTMLElement): void {
  if (box.clientWidth === 0) return;
  const spills = () =>
    content.scrollWidth > box.clientWidth + 1 || content.offsetHeight > box.clientHeight + 1;
  let size = 1;
  do {
    content.style.fontSize = `${size}em`;
    content.style.overflowWrap = size < SMALLEST_WHOLE_WORD ? "anywhere" : "normal";
    size *= SHRINK;
  } while (size > SMALLEST && spills());
}

/** Nobody can scroll a projector, so what it holds is set as much smaller as it must be to fit. CSS sizes its box. */
export function Fitted({ class: more = "", children }: { class?: string; children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [box, content] = [ref.current, ref.current?.firstElementChild];
    if (!box || !(content instanceof HTMLElement)) return undefined;
    const refit = () => fit(box, content);
    const [resizes, rewordings] = [new ResizeObserver(refit), new MutationObserver(refit)];
    resizes.observe(box);
    rewordings.observe(content, { subtree: true, childList: true, characterData: true });
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      resizes.disconnect();
      rewordings.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, []);
  return (
    <div ref={ref} class={`fitted ${more}`}>
      <div>{children}</div>
    </div>
  );
}
