import type { BoardView, Piece } from "../gen/protos/views_pb";
import type { Translator } from "../i18n/translator";

/** Things of one kind that lie together. */
export interface Pile extends Pick<Piece, "kind" | "count" | "most"> {
  name: string;
}

export function pilesOf(pieces: Piece[], country: string, { say }: Translator): Pile[] {
  return pieces.map(({ kind, count, most }) => ({
    ...{ kind, count, most },
    name: say({ key: `piece.${kind}`, facts: { country } }),
  }));
}

/**
 * A player's kept cards, by what they do: some lie face down, and have nothing else to tell them apart. A piece that
 * can be traded is kept as a card too, and is not counted twice.
 */
export function cardsInHand(
  { country, cards, pieces }: BoardView,
  player: string,
  { say }: Translator,
): Pile[] {
  const own = cards.filter(
    ({ holder, effect }) => holder === player && !pieces.some(({ kind }) => kind === effect),
  );
  return [...new Map(own.map(({ effect, deck }) => [effect, deck]))].map(([kind, deck]) => ({
    kind,
    count: own.filter(({ effect }) => effect === kind).length,
    most: 0,
    name: say({ key: `ui.kept.${kind}`, facts: { country, deck } }),
  }));
}

export function piecesInHand({ country, pieces }: BoardView, player: string, translator: Translator): Pile[] {
  const own = pieces.filter((piece) => piece.player === player && piece.count > 0);
  return pilesOf(own, country, translator);
}

export function describePile({ name, count, most }: Pile, { tell }: Translator): string {
  return tell(most ? "ui.piece.of" : "ui.piece.count", { name, count, most });
}
