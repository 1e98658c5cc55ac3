import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { minutesAndSeconds } from "../room/time";
import { useTapGuard } from "./tapGuard";

export type Tone = "main" | "danger" | "quiet";

interface Props {
  tone?: Tone;
  submits?: boolean;
  focused?: boolean;
  disabled?: boolean;
  busy?: boolean;
  /** Seconds until it may be pressed. */
  opensIn?: number;
  /** For a button that gives a command: anything that differs when the command does. */
  meaning?: string;
  /** The one that the button had when it was pressed is called. */
  onClick?: () => void;
  children: ComponentChildren;
}

export function Button({ tone, submits, focused, disabled, busy, opensIn = 0, children, ...tap }: Props) {
  const { tell } = useTranslator();
  const { ref, isSettling, handlers } = useTapGuard(tap.meaning, tap.onClick);
  useEffect(() => {
    if (focused) ref.current?.focus();
  }, [focused, ref]);
  const waits = busy === true || opensIn > 0;

  return (
    <button
      ref={ref}
      type={submits ? "submit" : "button"}
      class={`button ${tone ?? ""} ${waits ? "waits" : ""}`}
      disabled={disabled}
      // Truly disabling it for a moment would throw a keyboard user out of it.
      aria-disabled={waits || isSettling}
      {...handlers}
    >
      {children}
      {opensIn > 0 && <small> {tell("ui.opensIn", { time: minutesAndSeconds(opensIn) })}</small>}
    </button>
  );
}
