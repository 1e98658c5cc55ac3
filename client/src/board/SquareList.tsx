import { useLayoutEffect, useRef } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { HomePrice } from "../wallet/HomePrice";
import { PlayerName } from "../widgets/Token";
import { groupColour, printedAmount, rentAndState } from "./deeds";
import { squaresFrom } from "./layout";
import { breakable, longestWordIn } from "./squareNames";

/** Every square in full words, from the player's token onwards: what a phone's board has no room to print. */
export function SquareList({ country, player }: { country: string; player: string }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const { squares } = room.edition(country);
  const { seats, deeds } = room.board(country);
  const start = seats.find((seat) => seat.player === player)?.square;
  const strip = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => strip.current?.scrollTo({ left: 0 }), [start, country]);

  return (
    <ol
      ref={strip}
      class="square-list"
      tabIndex={0}
      aria-label={start === undefined ? tell("ui.road.title", { country }) : tell("ui.road.ahead")}
    >
      {squaresFrom(start ?? 0, squares).map(({ number, steps }) => {
        const square = squares[number];
        const deed = deeds.find((owned) => owned.square === number);
        if (!square) return null;
        const amount = square.price || square.tax;
        const printed = printedAmount(square, country, translator);
        const name = breakable(translator.square(number, country));
        return (
          <li key={number} style={{ borderTopColor: square.group ? groupColour(square) : undefined }}>
            {start !== undefined && steps !== undefined && (
              <small>{steps ? tell("ui.road.steps", { steps }) : tell("ui.road.here")}</small>
            )}
            <strong dir="auto" style={{ "--letters": String(longestWordIn(name)) }}>
              {name}
            </strong>
            {deed && (deed.owner === player ? tell("ui.road.yours") : <PlayerName player={deed.owner} />)}
            {deed && <small>{rentAndState(deed, country, translator)}</small>}
            {!deed && printed && (
              <span>
                {printed} <HomePrice {...{ player, country, amount }} />
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
