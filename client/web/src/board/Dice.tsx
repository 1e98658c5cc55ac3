import { useWords } from "../words/words";

/** The pips of each face, as places 0 to 8 on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const FACES = [1, 2, 3, 4, 5, 6];

export function Die({ face }: { face: number }) {
  return (
    <svg class="die" viewBox="0 0 12 12" aria-hidden="true">
      <rect x="0.3" y="0.3" width="11.4" height="11.4" rx="2.4" />
      {PIPS[face]?.map((pip) => (
        <circle key={pip} cx={3 + (pip % 3) * 3} cy={3 + Math.floor(pip / 3) * 3} r="1.1" />
      ))}
    </svg>
  );
}

export function Dice({ faces, thrower }: { faces: number[]; thrower: string }) {
  const { say } = useWords();
  return (
    <span
      class="dice"
      role="img"
      aria-label={say("ui.board.threw", { player: thrower, dice: faces.join(" + ") })}
    >
      {faces.map((face, index) => (
        <Die key={index} face={face} />
      ))}
    </span>
  );
}
