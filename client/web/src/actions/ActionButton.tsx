import type { ComponentChildren } from "preact";
import { HomePrice } from "../wallet/HomePrice";
import { Button, type Tone } from "../widgets/Button";
import { useWords, type Words } from "../words/words";
import { factsOf, type ControlProps, type Offered } from "./offered";
import { useCommand, type Filling } from "./useCommand";

interface Props extends ControlProps {
  tone?: Tone;
  filling?: Filling;
  children?: ComponentChildren;
}

export function labelOf(action: Offered, { tell }: Words): string {
  return tell(action.label ?? { key: `ui.do.${action.kind}`, facts: factsOf(action) });
}

/** An action that takes one tap. */
export function ActionButton({ action, tone, filling, children }: Props) {
  const words = useWords();
  const { send, busy, opensIn } = useCommand(action);

  function answer(click: MouseEvent) {
    // The second half of a double tap would build a second house, or answer the next question.
    if (click.detail <= 1) void send(filling);
  }

  return (
    <Button tone={tone} busy={busy} opensIn={opensIn} onClick={answer}>
      {children ?? (
        <>
          {labelOf(action, words)}{" "}
          <HomePrice player={action.player} country={action.country} amount={action.amount} />
        </>
      )}
    </Button>
  );
}
