import type { ComponentChildren } from "preact";
import { Button, type Tone } from "../widgets/Button";
import { useWords, type Words } from "../words/words";
import { detailsOf, type ControlProps, type Offered } from "./offered";
import { useCommand, type Filling } from "./useCommand";

interface Props extends ControlProps {
  tone?: Tone;
  filling?: Filling;
  children?: ComponentChildren;
}

export function labelOf(action: Offered, { say }: Words): string {
  const { player, country, amount } = action;
  return say(`ui.do.${action.kind}`, { ...detailsOf(action), player, country, amount });
}

/** An action that takes one tap. */
export function ActionButton({ action, tone, filling, children }: Props) {
  const words = useWords();
  const { send, busy, opensIn } = useCommand(action);

  function answer(click: MouseEvent) {
    // The second half of a double tap would land on the answer to the next question.
    const doubleTap = click.detail > 1 && action.command.question !== 0n;
    if (!doubleTap) void send(filling);
  }

  return (
    <Button tone={tone} busy={busy} opensIn={opensIn} onClick={answer}>
      {children ?? labelOf(action, words)}
    </Button>
  );
}
