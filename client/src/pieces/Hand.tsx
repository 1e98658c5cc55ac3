import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { cardsInHand, piecesInHand } from "./pile";
import { Piles, SmallPiles } from "./Piles";

const ORDINARY_CARDS = ["get_out_of_jail", "return"];

/** What a local rule set has put into a player's hands at a table. Ordinary kept cards stay in the wallet. */
export function Hand({ player, country, small }: { player: string; country: string; small?: boolean }) {
  const translator = useTranslator();
  const board = useRoom().board(country);
  const cards = cardsInHand(board, player, translator).filter(({ kind }) => !ORDINARY_CARDS.includes(kind));
  const piles = [...piecesInHand(board, player, translator), ...cards];
  if (piles.length === 0) return null;
  return <span class="hand">{small ? <SmallPiles piles={piles} /> : <Piles piles={piles} />}</span>;
}
