import type { Translator } from "../i18n/translator";
import { choicesOnBoard, letterOf } from "../moves/choices";
import { describePile, pilesOf, type Pile } from "../pieces/pile";
import type { Room } from "../room/room";
import { deedState, groupColour, printedAmount } from "./deeds";

/** All that is shown of a square, as plain data. */
export interface TileFacts {
  name: string;
  reading: string;
  /** For a screen reader. */
  description: string;
  /** Its kind, or `water` for every second utility. */
  picture: string;
  /** A street's. */
  colour: string;
  line: boolean;
  /** The rent of a deed that somebody owns, or else a price or a tax. */
  amount: string;
  deed?: {
    owner: string;
    ownerName: string;
    mine: boolean;
    houses: number;
    dormant: boolean;
    mortgaged: boolean;
  };
  /** An open choice leads here. */
  marked: boolean;
  letters: string[];
  piles: Pile[];
}

/** By square. `player` is whose deeds stand out. */
export function tileFacts(country: string, player: string | undefined, room: Room, translator: Translator) {
  const { tell, money } = translator;
  const { squares } = room.edition(country);
  const board = room.board(country);
  const choices = choicesOnBoard(room, country);
  const utilities = squares.filter(({ kind }) => kind === "utility");

  return squares.map((square, number): TileFacts => {
    const name = translator.square(number, country);
    const deed = board.deeds.find((owned) => owned.square === number);
    const here = board.seats.filter((seat) => seat.square === number).map((seat) => seat.player);
    const pieces = board.pieces.filter((piece) => piece.square === number && !piece.player);
    const piles = pilesOf(pieces, country, translator);
    const leading = choices.filter((choice) => choice.squares.includes(number));
    const marked = leading.some((choice) => choice.place === "move" || choice.squares.length === 1);
    const amount = deed ? money(deed.rent, country) : printedAmount(square, country, translator);
    const description = [
      name,
      square.reading,
      ...(deed ? [tell("ui.deed.owner", { owner: deed.owner }), ...deedState(deed, translator)] : []),
      here.length > 0 && tell("ui.board.here", { players: here.join() }),
      ...piles.map((pile) => describePile(pile, translator)),
      marked && tell("ui.choice.marked"),
      deed ? tell("ui.deed.rentNow", { country, rent: deed.rent }) : amount,
    ];
    return {
      ...{ name, marked, piles },
      reading: square.reading,
      description: description.filter(Boolean).join(", "),
      picture: utilities.indexOf(square) % 2 === 1 ? "water" : square.kind,
      colour: square.kind === "street" ? groupColour(square) : "",
      line: square.line,
      // A sum is never broken across two lines.
      amount: amount.replaceAll(" ", "\u00a0"),
      letters: leading.map((choice) => letterOf(choice, choices)).filter(Boolean),
      deed: deed && {
        owner: deed.owner,
        ownerName: deed.owner === player ? tell("ui.road.yours") : translator.player(deed.owner),
        mine: deed.owner === player,
        houses: deed.houses,
        dormant: deed.dormant,
        mortgaged: deed.mortgaged,
      },
    };
  });
}
