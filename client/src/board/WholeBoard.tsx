import { useEffect, useRef } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { HomePrice } from "../wallet/HomePrice";
import { Button } from "../widgets/Button";
import { PlayerName, Token } from "../widgets/Token";
import { Board } from "./Board";
import { groupColour, printedAmount, rentAndState } from "./deeds";
import { squaresFrom } from "./layout";
import "./whole-board.css";

interface Props {
  country: string;
  player: string;
}

/** On a phone: the board as a map, and beside it every name that a map of that size cannot hold. */
export default function WholeBoard({ country, player, onClose }: Props & { onClose: () => void }) {
  const { tell } = useTranslator();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="whole-board" aria-label={tell("ui.board.whole")} onClose={onClose}>
      <header class="spread night">
        <h2 class="sign">{tell("ui.board.whole")}</h2>
        <Button onClick={() => dialog.current?.close()}>{tell("ui.close")}</Button>
      </header>
      <Board country={country} player={player} />
      <Timetable country={country} player={player} />
    </dialog>
  );
}

/** Every square in full words, from the player's token onwards. */
function Timetable({ country, player }: Props) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const { squares } = room.edition(country);
  const { seats, deeds } = room.board(country);
  const start = seats.find((seat) => seat.player === player)?.square;

  return (
    <ol
      class="timetable"
      tabIndex={0}
      aria-label={start === undefined ? tell("ui.road.title", { country }) : tell("ui.road.ahead")}
    >
      {squaresFrom(start ?? 0, squares).map(({ number, steps }) => {
        const square = squares[number];
        const deed = deeds.find((owned) => owned.square === number);
        if (!square) return null;
        const printed = printedAmount(square, country, translator);
        const isCounted = start !== undefined && steps !== undefined;
        return (
          <li key={number} style={{ "--group": square.kind === "street" ? groupColour(square) : undefined }}>
            <b class="timetable-steps" aria-hidden="true">
              {isCounted && (steps || <Token player={player} />)}
            </b>
            <span class="timetable-name">
              <strong dir="auto">{translator.square(number, country)}</strong>
              {square.reading && <small>{square.reading}</small>}
            </span>
            {isCounted && (
              <span class="visually-hidden">
                {steps ? tell("ui.road.steps", { steps }) : tell("ui.road.here")}
              </span>
            )}
            <span class="timetable-owner">
              {deed &&
                (deed.owner === player ? <b>{tell("ui.road.yours")}</b> : <PlayerName player={deed.owner} />)}
              {deed && <small>{rentAndState(deed, country, translator)}</small>}
              {!deed && printed}
              {!deed && printed && <HomePrice {...{ player, country }} amount={square.price || square.tax} />}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
