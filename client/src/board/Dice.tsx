import { useContext } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { NoMotion, prefersReducedMotion } from "../widgets/motion";
import { PICTURES, spelled } from "./dieFaces";

/** The pips of each face, as places 0 to 8 on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A bus from the side, a top hat over a monocle, and a road that forks. */
const DRAWINGS = {
  bus: "M2.3 3.2h6.9q.8 0 1 1l.3 2v2.2h-9V4q0-.8.8-.8zM2.3 4.1v1.7h2V4.1zM5 4.1v1.7h2V4.1zM7.7 4.1v1.7h2l-.3-1.7zM2.7 8.6h2.2a1.1 1.1 0 0 1-2.2 0zM7.1 8.6h2.2a1.1 1.1 0 0 1-2.2 0z",
  tycoon:
    "M3.6 1.5h4.8L8.1 4.6H3.9zM3.9 5.1h4.2v.4H10q0 .9-1 .9H3q-1 0-1-.9h1.9zM7.3 6.9a1.6 1.6 0 1 0 .01 0zM7.3 7.5a1 1 0 1 1-.01 0zM4.2 7.9a.6.6 0 1 0 .01 0zM8.8 9l.9 1.6-.4.2-.8-1.4z",
  or: "M5.3 10.3V7.4L3.2 5.1l-1 1L1.9 2.5l3.5.5-1.1 1.1L6 6l1.7-1.9L6.6 3l3.5-.5-.3 3.6-1-1-2.1 2.3v2.9z",
};

/** `extra` is a die beside the usual two, which has a colour of its own. */
export function Die({ face, extra }: { face: number; extra?: boolean }) {
  const picture = PICTURES[face];
  return (
    <svg class={extra ? "die extra" : "die"} viewBox="0 0 12 12" aria-hidden="true">
      <rect x="0.3" y="0.3" width="11.4" height="11.4" rx="2.4" />
      {picture && <path d={DRAWINGS[picture]} fill-rule="evenodd" />}
      {PIPS[face]?.map((pip) => (
        <circle key={pip} cx={3 + (pip % 3) * 3} cy={3 + Math.floor(pip / 3) * 3} r="1.1" />
      ))}
    </svg>
  );
}

export const isExtra = (die: number) => die >= 2;

/** A die shows two other faces as it rolls. */
const ROLLED_OVER = [1, 3];

export function Dice({ faces, thrower }: { faces: number[]; thrower: string }) {
  const { tell } = useTranslator();
  const still = useContext(NoMotion) || prefersReducedMotion();
  return (
    <span
      class="dice"
      role="img"
      aria-label={tell("ui.board.threw", { player: thrower, dice: spelled(faces) })}
    >
      {faces.map((face, index) => (
        <span key={index} class={still ? "thrown" : "thrown tumbling"}>
          <Die face={face} extra={isExtra(index)} />
          {!still &&
            ROLLED_OVER.map((turn) => (
              <Die key={turn} face={((face + turn) % 6) + 1} extra={isExtra(index)} />
            ))}
        </span>
      ))}
    </span>
  );
}
