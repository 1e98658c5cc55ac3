// A screen changes while a finger is on its way to it. So a button ignores taps for a moment after it has appeared,
// moved or changed its meaning, and a tap does what the button said when the finger came down.

import { options } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Longer than a double tap takes, and than it takes to stop a finger that is already moving. */
export const SETTLING_MS = 400;

/** For each button on the screen: what is told where it lay, if it has moved. */
const buttons = new Map<HTMLElement, (before: DOMRect, after: DOMRect) => void>();

// Measuring just before and just after drawing tells a change of the layout from scrolling.
options.debounceRendering = (draw) =>
  queueMicrotask(() => {
    const places = [...buttons.keys()].map((button) => [button, button.getBoundingClientRect()] as const);
    draw();
    for (const [button, before] of places) {
      const after = button.getBoundingClientRect();
      if (
        before.x !== after.x ||
        before.y !== after.y ||
        before.width < after.width ||
        before.height < after.height
      )
        buttons.get(button)?.(before, after);
    }
  });

/** The press that has yet to become a click. One that never does is forgotten at the next. */
let pressed: { guard: Guard; counts: boolean; act: (() => void) | undefined } | undefined;
/** A touch clicks whatever lies there when it lifts, which need not be what it came down on. */
let fingerDownAt: number | undefined;
function beginPress({ type }: Event) {
  pressed = undefined;
  fingerDownAt = type === "pointerdown" ? performance.now() : undefined;
}
for (const type of ["pointerdown", "pointercancel", "keydown", "input"])
  addEventListener(type, beginPress, true);
addEventListener("click", () => (fingerDownAt = undefined));

interface Point {
  x: number;
  y: number;
}

const lies = ({ x, y }: Point, { left, right, top, bottom }: DOMRect) =>
  x >= left && x <= right && y >= top && y <= bottom;

/**
 * `meaning` changes whenever a tap would do something else. Without one, the button's text stands for it, and the
 * button may be tapped in quick succession.
 */
export function useTapGuard(meaning: string | undefined, onTap: (() => void) | undefined) {
  const ref = useRef<HTMLButtonElement>(null);
  const [isSettling, setSettling] = useState(true);
  const [guard] = useState(() => new Guard(setSettling));

  useLayoutEffect(() => guard.means(meaning ?? ref.current?.textContent ?? ""));
  useLayoutEffect(() => {
    const button = ref.current;
    if (button) buttons.set(button, (before, after) => guard.moved(before, after));
    return () => {
      if (button) buttons.delete(button);
      guard.stop();
    };
  }, [guard]);

  function onClick(click: MouseEvent) {
    // Enter in a form's field clicks its button, and whoever has typed there has seen the form.
    const field = document.activeElement;
    const isTyped = field instanceof HTMLInputElement && field.form === ref.current?.form;
    const { counts, act } =
      pressed?.guard === guard ? pressed : { counts: isTyped || guard.wasSettled(fingerDownAt), act: onTap };
    pressed = undefined;
    if (!counts) {
      click.preventDefault();
      return;
    }
    if (meaning !== undefined) guard.unsettle();
    act?.();
  }

  const press = (point?: Point) => void (pressed = { guard, counts: guard.counts(point), act: onTap });
  const handlers = {
    onPointerDown: ({ clientX, clientY }: PointerEvent) => {
      const { x = 0, y = 0 } = ref.current?.getBoundingClientRect() ?? {};
      press({ x: clientX - x, y: clientY - y });
    },
    onKeyDown: () => press(),
    onClick,
  };
  return { ref, isSettling, handlers };
}

class Guard {
  private meaning: string | undefined;
  private settlesAt = 0;
  /** Where it lay. Places and points are counted from its present corner, so that scrolling changes none. */
  private moves: { at: number; place: DOMRect }[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly notify: (isSettling: boolean) => void) {}

  means(meaning: string): void {
    if (meaning !== this.meaning) this.unsettle();
    this.meaning = meaning;
  }

  /** A small shift spoils only the taps on the strip that is new. */
  moved(before: DOMRect, after: DOMRect): void {
    const earlier = [
      ...this.recentMoves(),
      { at: performance.now(), place: new DOMRect(0, 0, before.width, before.height) },
    ];
    this.moves = earlier.map(({ at, place: { x, y, width, height } }) => ({
      at,
      place: new DOMRect(x + before.x - after.x, y + before.y - after.y, width, height),
    }));
    const middle = { x: after.width / 2, y: after.height / 2 };
    if (this.moves.some(({ place }) => !lies(middle, place))) this.unsettle();
  }

  unsettle(): void {
    this.settlesAt = performance.now() + SETTLING_MS;
    this.notify(true);
    this.stop();
    this.timer = setTimeout(() => {
      this.settlesAt = Math.min(this.settlesAt, performance.now()); // a timer may run ahead of the clock
      this.moves = [];
      this.notify(false);
    }, SETTLING_MS);
  }

  counts(point?: Point): boolean {
    const wasHere = !point || this.recentMoves().every(({ place }) => lies(point, place));
    return wasHere && this.wasSettled();
  }

  wasSettled(at = performance.now()): boolean {
    return at >= this.settlesAt;
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private recentMoves() {
    return this.moves.filter(({ at }) => performance.now() - at < SETTLING_MS);
  }
}
