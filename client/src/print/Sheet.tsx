import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  class?: string;
  children: ComponentChildren;
}

const LARGEST_POINTS = 13;
const SMALLEST_POINTS = 6;
const POINTS_A_STEP = 0.25;

/** Begins a new page, and runs on over as many as it needs. */
export function Sheet({ class: look = "", children }: Props) {
  return <section class={`sheet ${look}`}>{children}</section>;
}

/** Exactly one page, in the largest type that fits. Sizes inside it must be in `em`. */
export function FittedSheet({ class: look = "", children }: Props) {
  const sheet = useRef<HTMLElement>(null);

  // Fonts differ between machines and sentences between languages, so only measuring can tell.
  useLayoutEffect(() => {
    const page = sheet.current;
    for (let points = LARGEST_POINTS; page && points >= SMALLEST_POINTS; points -= POINTS_A_STEP) {
      page.style.fontSize = `${points}pt`;
      if (page.scrollHeight <= page.clientHeight && page.scrollWidth <= page.clientWidth) break;
    }
  }, []);

  return (
    <section ref={sheet} class={`sheet fitted ${look}`}>
      {children}
    </section>
  );
}
