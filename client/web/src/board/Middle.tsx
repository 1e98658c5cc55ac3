import { isThrow } from "../news/concerns";
import { NewsList } from "../news/NewsList";
import { useRoom } from "../room/context";
import { Token } from "../widgets/Token";
import { useWords } from "../words/words";
import { Dice } from "./Dice";

const LATEST_NEWS = 7;

/** The middle of the table: whose board it is, the dice, the pot and what has just happened. */
export function Middle({ country }: { country: string }) {
  const room = useRoom();
  const { say, flagged } = useWords();
  const { lastDice, lastThrower, pot, housesLeft, hotelsLeft } = room.board(country);
  const news = room.news.filter(({ ledger }) => ledger === country);
  // New dice tumble, even if they show what the last ones did.
  const latestThrow = news.filter(isThrow).at(-1)?.position.toString();
  return (
    <div class="table-middle">
      <h2>{flagged(country)}</h2>
      <div class="throw">
        {lastDice.length > 0 && <Token player={lastThrower} />}
        {lastDice.length > 0 && <Dice key={latestThrow} faces={lastDice} thrower={lastThrower} />}
        <strong class="pot">{say("ui.board.pot", { country, pot })}</strong>
      </div>
      {housesLeft !== undefined && <small>{say("ui.board.stock", { housesLeft, hotelsLeft })}</small>}
      <NewsList news={news.slice(-LATEST_NEWS)} live />
    </div>
  );
}
