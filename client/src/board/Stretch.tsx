import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useRoom } from "../room/context";
import { useSize } from "../widgets/useSize";
import { squaresFrom } from "./layout";
import { placeInCrowd, SeatToken } from "./SeatToken";
import { useTiles } from "./useTiles";
import { useWalkingSeats } from "./useWalkingSeats";
import { alongside, placeOnLine } from "./walk";

/** So many squares lie behind the token, of which the window shows the last one's end. */
const MOST_BEHIND = 4;
/** No more than its edge, so that no name is cut. `styles/stretch.css` leaves twice this beside the whole cards. */
const PEEK = 0.08;
/** So many squares ahead may slide into the window at the next step. */
const NEAR = 5;
const HIGHEST_THROW = 12;

interface Props {
  country: string;
  player: string;
}

/** The board as a railway line of large cards, which slides under the player's token as it walks. */
export function Stretch({ country, player }: Props) {
  const { seats } = useRoom().board(country);
  const square = seats.find((seat) => seat.player === player)?.square;
  const { tiles, card, holder } = useTiles(country, player, square);
  return (
    <section {...holder} class="stretch">
      <Line {...{ country, player, tiles }} goal={square} />
      {card}
    </section>
  );
}

interface LineProps extends Props {
  tiles: ComponentChildren[];
  /** Where the token will stand when it has walked. */
  goal: number | undefined;
}

function Line({ country, player, tiles, goal }: LineProps) {
  const { squares } = useRoom().edition(country);
  const count = tiles.length;
  const behind = goal === undefined ? 0 : Math.min(MOST_BEHIND, Math.floor(count / 4));
  const seats = useWalkingSeats(country);
  const own = seats.find((seat) => seat.player === player)?.square ?? 0;
  // It counts on past GO, so that the line slides one way.
  const travelled = useRef(own);
  travelled.current = alongside(travelled.current, own, count);
  const first = travelled.current - behind;
  const ahead = own === goal ? squaresFrom(goal, squares) : [];

  // A player may look along the line, and a move brings it back.
  const [view, { width, height }] = useSize<HTMLDivElement>();
  useLayoutEffect(() => {
    const cardWidth = (view.current?.scrollWidth ?? 0) / count;
    view.current?.scrollTo({ left: (behind - PEEK) * cardWidth });
  }, [view, width, height, goal, behind, count]);

  const at = (place: number) => `calc(${place} * var(--card-width))`;
  return (
    <div ref={view} class="stretch-window">
      <div class="stretch-length" style={{ width: at(count) }} data-window>
        <div class="stretch-line" style={{ transform: `translateX(${at(-first)})` }}>
          {tiles.map((tile, number) => {
            const { steps = 0 } = ahead.find((each) => each.number === number) ?? {};
            const place = placeOnLine(number, first, count);
            const isMarked =
              steps > 0 && steps <= HIGHEST_THROW && !seats.some(({ square }) => square === number);
            return (
              <div
                key={number}
                class={`stop ${number === goal ? "here" : ""} ${place - travelled.current > NEAR ? "far" : ""}`}
                style={{ left: at(place) }}
              >
                <span class="stop-sign" aria-hidden="true">
                  {isMarked && <b>{steps}</b>}
                </span>
                {tile}
              </div>
            );
          })}
          {seats.map((seat) => {
            const place = placeOnLine(seat.square, first, count);
            const mine = seat.player === player;
            // Whoever drops off the line's end must not be seen sliding to its other end.
            const key = mine ? player : `${seat.player} ${place - seat.square}`;
            const x = at(place + 0.5 + 0.8 * placeInCrowd(seat, seats, 0.5));
            return <SeatToken key={key} {...{ country, seat, mine, x }} y="0" />;
          })}
        </div>
      </div>
    </div>
  );
}
