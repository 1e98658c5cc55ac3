import { Controls } from "../actions/Controls";
import type { Square } from "../gen/protos/game_pb";
import { useTranslator, type Translator } from "../i18n/translator";
import { choicesOnBoard } from "../moves/choices";
import { pilesOf } from "../pieces/pile";
import { Piles } from "../pieces/Piles";
import { useRoom } from "../room/context";
import { DeedControls } from "../wallet/DeedControls";
import { HomePrice } from "../wallet/HomePrice";
import { Button } from "../widgets/Button";
import { deedState, groupColour, HOTEL } from "./deeds";

interface Props {
  country: string;
  number: number;
  player: string | undefined;
  onClose: () => void;
}

export function DeedCard({ country, number, player, onClose }: Props) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell, say } = translator;
  const { squares, salary, jailFine } = room.edition(country);
  const square = squares[number];
  if (!square) return null;
  const deed = room.board(country).deeds.find((owned) => owned.square === number);
  const { pieces, housesToAHotel } = room.board(country);
  const lying = pieces.filter((piece) => piece.square === number && !piece.player);
  const choices = choicesOnBoard(room, country).filter(
    ({ squares }) => squares.length === 1 && squares[0] === number,
  );

  return (
    <article
      class="deed-card"
      aria-label={translator.square(number, country)}
      style={{ borderTopColor: groupColour(square) }}
    >
      <header class="spread">
        <h3>{translator.square(number, country)}</h3>
        <Button tone="quiet" onClick={onClose}>
          {tell("ui.close")}
        </Button>
      </header>
      <Controls actions={choices} />
      {deed ? (
        <p>
          {[
            tell("ui.deed.owner", { owner: deed.owner }),
            ...deedState(deed, translator),
            tell("ui.deed.rentNow", { country, rent: deed.rent }),
          ].join(" · ")}
        </p>
      ) : (
        <p>
          {say({ key: `ui.square.${square.kind}`, facts: { country, salary, jailFine, tax: square.tax } })}
        </p>
      )}
      <Piles piles={pilesOf(lying, country, translator)} />
      {player && <DeedControls player={player} country={country} number={number} thorough />}
      <dl class="figures">
        {figures(square, country, housesToAHotel, translator).map(([what, amount]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>
              {typeof amount === "string" ? (
                amount
              ) : (
                <>
                  <HomePrice {...{ player, country, amount }} /> {translator.money(amount, country)}
                </>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </article>
  );
}

type Figure = [what: string, amount: bigint | string];

/** A rule set leaves a line out by giving it no words. */
function figures(square: Square, country: string, mostHouses: number, { tell }: Translator): Figure[] {
  const sum = (what: string, amount: bigint): Figure[] => (what && amount ? [[what, amount]] : []);
  const rent = (amount: bigint, index: number): Figure[] => {
    if (square.kind === "utility") {
      return [[tell("ui.rent.held", { count: index + 1 }), tell("ui.rent.timesThrow", { times: amount })]];
    }
    if (square.rents.length === 1) return sum(tell("ui.rent.flat", { country }), amount);
    if (square.kind !== "street") return sum(tell("ui.rent.held", { count: index + 1 }), amount);
    if (mostHouses && index > mostHouses && index < HOTEL) return [];
    if (index === 0) return sum(tell("ui.rent.bare"), amount);
    return sum(
      index === HOTEL ? tell("ui.rent.hotel", { country }) : tell("ui.rent.houses", { count: index }),
      amount,
    );
  };
  return [
    ...sum(tell("ui.deed.price"), square.price),
    ...square.rents.flatMap(rent),
    ...sum(tell("ui.deed.houseCost"), square.houseCost),
    ...sum(tell("ui.deed.mortgage", { country }), square.mortgage),
  ];
}
