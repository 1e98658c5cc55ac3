import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, type Tone } from "../widgets/Button";
import { useWords } from "../words/words";
import { labelOf } from "./ActionButton";
import type { ControlProps } from "./offered";
import { useCommand, type Filling } from "./useCommand";

interface Props extends ControlProps {
  filling?: Filling;
  label?: string;
  tone?: Tone;
  /** One field to a line, not side by side. */
  stacked?: boolean;
  incomplete?: boolean;
  /** For what cannot be taken back: this is asked before anything is sent. */
  warning?: string;
  onAccepted?: () => void;
  children?: ComponentChildren;
}

/** An action with fields to fill in, or one that must be confirmed. */
export function ActionForm({
  action,
  filling,
  tone,
  stacked,
  incomplete,
  warning,
  children,
  ...rest
}: Props) {
  const words = useWords();
  const { send, busy, opensIn } = useCommand(action);
  const [warned, setWarned] = useState(false);
  const label = rest.label ?? labelOf(action, words);

  async function submit(event: Event) {
    event.preventDefault();
    if (incomplete) return;
    const mustWarn = warning !== undefined && !warned;
    setWarned(mustWarn);
    if (!mustWarn && (await send(filling))) rest.onAccepted?.();
  }

  return (
    <form class={stacked ? "stack" : "fields"} aria-label={label} onSubmit={(event) => void submit(event)}>
      {children}
      {warned ? (
        <div class="warning" role="alertdialog" aria-label={label}>
          <p>{warning}</p>
          <Button focused onClick={() => setWarned(false)}>
            {words.say("ui.cancel")}
          </Button>
          <Button submits tone="danger" onClick={ignoreDoubleTap}>
            {words.say("ui.confirm")}
          </Button>
        </div>
      ) : (
        <Button submits tone={tone} busy={busy} opensIn={opensIn} disabled={incomplete}>
          {label}
        </Button>
      )}
    </form>
  );
}

/** The confirming button appears under the finger that asked for it. */
function ignoreDoubleTap(click: MouseEvent) {
  if (click.detail > 1) click.preventDefault();
}
