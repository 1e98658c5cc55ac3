import { useId, useState } from "preact/hooks";
import { ActionButton } from "../actions/ActionButton";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { Die, FACES } from "../board/Dice";
import { useWords } from "../words/words";

export function ThrowControl({ action }: ControlProps) {
  return action.typedDice > 0 ? <RealDice action={action} /> : <ActionButton action={action} tone="main" />;
}

function RealDice({ action }: ControlProps) {
  const { say } = useWords();
  const id = useId();
  const [dice, setDice] = useState(Array<number>(action.typedDice).fill(0));

  return (
    <ActionForm
      action={action}
      tone="main"
      label={say("ui.dice.enter")}
      incomplete={dice.includes(0)}
      filling={{ kind: { case: "throwDice", value: { dice } } }}
      stacked
    >
      {dice.map((shown, die) => (
        <div key={die} class="faces" role="radiogroup" aria-label={say("ui.dice.die", { number: die + 1 })}>
          {FACES.map((face) => (
            <label key={face}>
              <input
                type="radio"
                name={`${id}-${die}`}
                aria-label={String(face)}
                checked={face === shown}
                onChange={() =>
                  setDice((before) => before.map((other, index) => (index === die ? face : other)))
                }
              />
              <Die face={face} />
            </label>
          ))}
        </div>
      ))}
    </ActionForm>
  );
}
