import { useContext, useEffect, useState } from "preact/hooks";
import type { SeatView } from "../gen/protos/views_pb";
import { useRoom } from "../room/context";
import { NoMotion, prefersReducedMotion } from "../widgets/motion";
import { useLatest } from "../widgets/useLatest";
import { stepOverLines } from "./walk";

/** As long as the dice tumble in `styles/board.css`. */
const TUMBLE_MS = 450;
/** As `--step` there. */
const STEP_MS = 140;

/** A board's seats, each with the square on which its token is drawn just now. Nothing waits for a walk. */
export function useWalkingSeats(country: string): SeatView[] {
  const room = useRoom();
  const still = useContext(NoMotion) || prefersReducedMotion();
  const { seats } = room.board(country);
  const { squares } = room.edition(country);
  // Whoever arrives, or is sent to jail, is put down there without a walk.
  const nameOf = ({ player, journey }: SeatView) => `${country} ${player} ${journey}`;
  const goals = new Map(seats.map((seat) => [nameOf(seat), seat.square]));
  const [drawn, setDrawn] = useState(goals);
  const shown = seats.map((seat) => ({
    ...seat,
    square: seat.inJail || still ? seat.square : (drawn.get(nameOf(seat)) ?? seat.square),
  }));
  const settled = drawn.size === goals.size && [...goals].every(([name, to]) => drawn.get(name) === to);

  // Whoever is put down has their square noted at once, for their next walk to start from.
  if ((still && !settled) || seats.some((seat) => !drawn.has(nameOf(seat)))) {
    setDrawn(new Map(shown.map((seat) => [nameOf(seat), seat.square])));
  }

  // Updates keep coming during a walk, and must not restart its clock.
  const step = useLatest(() => {
    const next = (seat: SeatView) => stepOverLines(seat.square, goals.get(nameOf(seat)) ?? 0, squares);
    setDrawn(new Map(shown.map((seat) => [nameOf(seat), next(seat)])));
  });

  useEffect(() => {
    if (settled) return undefined;
    const walk = () => {
      step.current();
      timer = setTimeout(walk, STEP_MS);
    };
    let timer = setTimeout(walk, TUMBLE_MS);
    return () => clearTimeout(timer);
  }, [settled, step]);

  return shown;
}
