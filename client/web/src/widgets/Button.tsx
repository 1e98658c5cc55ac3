import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { minutesAndSeconds } from "../room/time";
import { useWords } from "../words/words";

export type Tone = "main" | "danger" | "quiet";

interface Props {
  tone?: Tone;
  submits?: boolean;
  focused?: boolean;
  disabled?: boolean;
  busy?: boolean;
  /** Seconds until it may be pressed. */
  opensIn?: number;
  onClick?: (click: MouseEvent) => void;
  children: ComponentChildren;
}

export function Button({ tone, submits, focused, disabled, busy, opensIn = 0, onClick, children }: Props) {
  const { say } = useWords();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (focused) button.current?.focus();
  }, [focused]);

  return (
    <button
      ref={button}
      type={submits ? "submit" : "button"}
      class={`button ${tone ?? ""}`}
      disabled={disabled}
      // Truly disabling it for a moment would throw a keyboard user out of it.
      aria-disabled={busy === true || opensIn > 0}
      onClick={onClick}
    >
      {children}
      {opensIn > 0 && <small> {say("ui.opensIn", { time: minutesAndSeconds(opensIn) })}</small>}
    </button>
  );
}
