import type { ComponentChildren } from "preact";
import { useCountryLook } from "../design/countryLook";
import { useRoom } from "../room/context";
import { BoardCentre } from "./BoardCentre";
import { boxOf, layOutSquares, RIM, standOf } from "./layout";
import { placeInCrowd, SeatToken } from "./SeatToken";
import { useTiles } from "./useTiles";
import { useWalkingSeats } from "./useWalkingSeats";

interface Props {
  country: string;
  /** Whose token and deeds stand out, and whose actions a deed offers. */
  player?: string;
  /** It lies on a table, and each square faces whoever sits at its side. */
  flat?: boolean;
  /** In place of the usual centre. */
  children?: ComponentChildren;
}

/** The whole board. Where it is too small for names, it is a map of colours, owners and tokens. */
export function Board({ country, player, flat, children }: Props) {
  const { tiles, card, holder } = useTiles(country, player);
  const { columns, rows, positions } = layOutSquares(tiles.length);
  const unit = (count: number) => 100 / (count - 2 + 2 * RIM);
  const sizes = {
    "--unit": `${unit(Math.max(columns, 9))}cqw`,
    "--rim": `${RIM * unit(rows)}% ${RIM * unit(columns)}%`,
  };

  return (
    <div class="board-frame country" style={useCountryLook(country)}>
      <section {...holder} class={flat ? "board flat" : "board"} style={sizes}>
        {positions.map((position, number) => {
          const { left, top, width, height } = boxOf(position, columns, rows);
          const style = { left: `${left}%`, top: `${top}%`, width: `${width}%`, height: `${height}%` };
          return (
            <div
              key={number}
              class={`board-square ${position.side} ${position.corner ? "corner" : ""}`}
              style={style}
            >
              {tiles[number]}
            </div>
          );
        })}
        <div class="board-middle patterned">
          <div>{children ?? <BoardCentre country={country} player={player} />}</div>
        </div>
        <WalkingTokens country={country} player={player} />
        {card}
      </section>
    </div>
  );
}

/** Apart from the squares, so that a step draws nothing else again. */
function WalkingTokens({ country, player }: Props) {
  const seats = useWalkingSeats(country);
  const { columns, rows, positions } = layOutSquares(useRoom().edition(country).squares.length);
  return seats.map((seat) => {
    const position = positions[seat.square];
    if (!position) return null;
    const { x, y } = standOf(position, columns, rows, placeInCrowd(seat, seats, 0.55));
    const mine = seat.player === player;
    return <SeatToken key={seat.player} {...{ country, seat, mine }} x={`${x}cqw`} y={`${y}cqw`} />;
  });
}
