import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { TopUpNote } from "../wallet/TopUpNote";
import { Button, type Tone } from "../widgets/Button";
import { labelOf } from "./ActionButton";
import { identity, type ControlProps } from "./offered";
import { useCommand, type Cost, type Filling } from "./useCommand";

interface Props extends ControlProps {
  filling?: Filling;
  cost?: Cost;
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
  const translator = useTranslator();
  const { send, busy, opensIn, topUp } = useCommand(action, rest.cost);
  const [warned, setWarned] = useState(false);
  const label = rest.label ?? labelOf(action, translator);
  // A form is submitted after its button's click, when the screen may have changed.
  const asPressed = useRef(() => send(filling));
  const pressing = { meaning: identity(action), onClick: () => (asPressed.current = () => send(filling)) };

  async function submit(event: Event) {
    event.preventDefault();
    if (incomplete) return;
    const mustWarn = warning !== undefined && !warned;
    setWarned(mustWarn);
    if (!mustWarn && (await asPressed.current())) rest.onAccepted?.();
  }

  return (
    <form class={stacked ? "stack" : "fields"} aria-label={label} onSubmit={(event) => void submit(event)}>
      {children}
      {warned ? (
        <div class="warning" role="alertdialog" aria-label={label}>
          <p>{warning}</p>
          <Button focused onClick={() => setWarned(false)}>
            {translator.tell("ui.cancel")}
          </Button>
          <Button submits tone="danger" {...pressing}>
            {translator.tell("ui.confirm")}
          </Button>
        </div>
      ) : (
        <Button submits tone={tone} busy={busy} opensIn={opensIn} disabled={incomplete} {...pressing}>
          {label}
          <TopUpNote topUp={topUp} />
        </Button>
      )}
    </form>
  );
}
