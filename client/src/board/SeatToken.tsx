import type { SeatView } from "../gen/protos/views_pb";
import { PieceArt } from "../pieces/PieceArt";
import { useRoom } from "../room/context";
import { Token } from "../widgets/Token";

interface Props {
  country: string;
  seat: SeatView;
  mine: boolean;
  /** Where it stands, as CSS lengths. */
  x: string;
  y: string;
}

/** A token on a board, which hops at each step. A piece that is both a player's and on a square goes with it. */
export function SeatToken({ country, seat: { player, square, inJail }, mine, x, y }: Props) {
  const { pieces } = useRoom().board(country);
  const worn = pieces.find((piece) => piece.player === player && piece.square !== undefined);
  return (
    <span
      class={`seat-token ${mine ? "mine" : ""} ${inJail ? "jailed" : ""}`}
      style={{ transform: `translate(${x}, ${y})` }}
      data-square={square}
    >
      <span key={square}>
        <Token player={player} />
        {worn && <PieceArt kind={worn.kind} />}
      </span>
    </span>
  );
}

/** Where a token stands among those on its square, from -0.5 to 0.5. Two leave a gap of `gap`, and more share. */
export function placeInCrowd(seat: SeatView, seats: SeatView[], gap: number): number {
  const crowd = seats
    .filter(({ square }) => square === seat.square)
    .sort((one, other) => one.player.localeCompare(other.player));
  return (crowd.indexOf(seat) - (crowd.length - 1) / 2) * Math.min(gap, 1 / (crowd.length - 1));
}
