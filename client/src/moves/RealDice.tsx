import { useState } from "preact/hooks";
import { identity, type ControlProps } from "../actions/offered";
import { useCommand } from "../actions/useCommand";
import { Die, isExtra } from "../board/Dice";
import { PICTURES } from "../board/dieFaces";
import { useTranslator } from "../i18n/translator";
import { minutesAndSeconds } from "../room/time";
import { useTapGuard } from "../widgets/tapGuard";
import "./real-dice.css";

/** One tap for each die. The last one makes the throw, and until then any can be changed. */
export function RealDice({ action, ownCards }: ControlProps & { ownCards: boolean }) {
  const { tell } = useTranslator();
  const { send, busy, opensIn } = useCommand(action);
  const none = Array<number>(action.typedDice).fill(0);
  const [dice, setDice] = useState(none);
  const waits = busy || opensIn > 0;

  async function choose(die: number, face: number) {
    if (waits) return;
    const chosen = dice.map((other, index) => (index === die ? face : other));
    setDice(chosen);
    if (chosen.includes(0)) return;
    await send({ kind: { case: "throwDice", value: { dice: chosen, ownCards } } });
    setDice(none);
  }

  return (
    <>
      <small>
        {tell("ui.dice.enter")} {opensIn > 0 && tell("ui.opensIn", { time: minutesAndSeconds(opensIn) })}
      </small>
      {dice.map((shown, die) => (
        <div key={die} class="die-faces" role="group" aria-label={tell("ui.dice.die", { number: die + 1 })}>
          {[...new Set(action.dice[die]?.faces)].map((face) => (
            <Face
              key={face}
              {...{ die, face, waits }}
              isChosen={face === shown}
              meaning={identity(action)}
              onTap={() => void choose(die, face)}
            />
          ))}
        </div>
      ))}
    </>
  );
}

interface FaceProps {
  die: number;
  face: number;
  isChosen: boolean;
  waits: boolean;
  meaning: string;
  onTap: () => void;
}

function Face({ die, face, isChosen, waits, meaning, onTap }: FaceProps) {
  const { word } = useTranslator();
  const { ref, isSettling, handlers } = useTapGuard(meaning, onTap);
  return (
    <button
      ref={ref}
      type="button"
      class={waits ? "die-face waits" : "die-face"}
      aria-label={word(PICTURES[face] ?? String(face))}
      aria-pressed={isChosen}
      aria-disabled={waits || isSettling}
      {...handlers}
    >
      <Die face={face} extra={isExtra(die)} />
    </button>
  );
}
