import { useLayoutEffect, useRef } from "preact/hooks";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { HomePrice } from "../wallet/HomePrice";
import { PlayerName } from "../widgets/Token";
import { deedState, groupColour, printedAmount } from "./deeds";
import { breakable, longestWordIn } from "./names";
import { roadFrom } from "./ring";

/** Every square in full words, from the player's token onwards: what a phone's board has no room to print. */
export function Road({ country, player }: { country: string; player: string }) {
  const room = useRoom();
  const words = useWords();
  const { say } = words;
  const { squares } = room.edition(country);
  const { seats, deeds } = room.board(country);
  const start = seats.find((seat) => seat.player === player)?.square;
  const strip = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => strip.current?.scrollTo({ left: 0 }), [start, country]);

  return (
    <ol
      ref={strip}
      class="road"
      tabIndex={0}
      aria-label={start === undefined ? say("ui.road.title", { country }) : say("ui.road.ahead")}
    >
      {roadFrom(start ?? 0, squares).map(({ number, steps }) => {
        const square = squares[number];
        const deed = deeds.find((owned) => owned.square === number);
        if (!square) return null;
        const amount = square.price || square.tax;
        const printed = printedAmount(square, country, words);
        const name = breakable(words.square(number, country));
        return (
          <li key={number} style={{ borderTopColor: square.group ? groupColour(square) : undefined }}>
            {start !== undefined && steps !== undefined && (
              <small>{steps ? say("ui.road.steps", { steps }) : say("ui.road.here")}</small>
            )}
            <strong dir="auto" style={{ "--letters": String(longestWordIn(name)) }}>
              {name}
            </strong>
            {deed && (deed.owner === player ? say("ui.road.yours") : <PlayerName player={deed.owner} />)}
            {deed && (
              <small>
                {[say("ui.deed.rentNow", { country, rent: deed.rent }), ...deedState(deed, words)].join(
                  " · ",
                )}
              </small>
            )}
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
