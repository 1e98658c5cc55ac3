import closeIcon from "icon:x-bold";
import { Controls } from "../actions/Controls";
import { DeedFace } from "../deeds/DeedFace";
import { Icon } from "../design/Icon";
import type { Square } from "../gen/protos/game_pb";
import { useTranslator, type Translator } from "../i18n/translator";
import { choicesOnBoard } from "../moves/choices";
import { pilesOf } from "../pieces/pile";
import { Piles } from "../pieces/Piles";
import { useRoom } from "../room/context";
import { DeedControls } from "../wallet/DeedControls";
import { HomePrice } from "../wallet/HomePrice";
import { Button } from "../widgets/Button";
import { HOTEL, rentAndState } from "./deeds";
import "./deed-card.css";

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
  const { squares, jailFine } = room.edition(country);
  const salary = room.salary(country);
  const square = squares[number];
  if (!square) return null;
  const deed = room.board(country).deeds.find((owned) => owned.square === number);
  const { pieces, housesToAHotel } = room.board(country);
  const lying = pieces.filter((piece) => piece.square === number && !piece.player);
  const choices = choicesOnBoard(room, country).filter(
    ({ squares }) => squares.length === 1 && squares[0] === number,
  );
  const standing = deed
    ? `${tell("ui.deed.owner", { owner: deed.owner })} · ${rentAndState(deed, country, translator)}`
    : say({ key: `ui.square.${square.kind}`, facts: { country, salary, jailFine, tax: square.tax } });

  return (
    <article class="deed-card" aria-label={translator.square(number, country)}>
      <header>
        {square.group ? (
          <DeedFace {...{ country, number, player }}>
            <small>{standing}</small>
          </DeedFace>
        ) : (
          <h3>{translator.square(number, country)}</h3>
        )}
        <Button tone="quiet" onClick={onClose}>
          <Icon path={closeIcon} />
          <span class="visually-hidden">{tell("ui.close")}</span>
        </Button>
      </header>
      <Controls actions={choices} />
      {!square.group && <p>{standing}</p>}
      <Piles piles={pilesOf(lying, country, translator)} />
      {player && <DeedControls player={player} country={country} number={number} thorough />}
      <dl class="figures">
        {figures(square, country, housesToAHotel, translator).map(([what, amount, share = 0]) => (
          <div key={what} style={{ "--share": `${share * 100}%` }}>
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

/** A rent has its `share` of the highest. */
type Figure = [what: string, amount: bigint | string, share?: number];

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
  const highest = Math.max(1, ...square.rents.map(Number));
  return [
    ...sum(tell("ui.deed.price"), square.price),
    ...square.rents.flatMap((amount, index) =>
      rent(amount, index).map(([what, told]): Figure => [what, told, Number(amount) / highest]),
    ),
    ...sum(tell("ui.deed.houseCost"), square.houseCost),
    ...sum(tell("ui.deed.mortgage", { country }), square.mortgage),
  ];
}
