import { CountryName } from "../design/Flag";
import type { Piece } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { concerns, isThrow } from "../news/concerns";
import { NewsList } from "../news/NewsList";
import { pilesOf } from "../pieces/pile";
import { Piles } from "../pieces/Piles";
import { useRoom } from "../room/context";
import { notableRuleSet } from "../rules/localRules";
import { Token } from "../widgets/Token";
import { Dice } from "./Dice";

const LATEST_NEWS = 3;

/** A square has no room for the row of one that fills up. */
const isShownInCentre = ({ player, square, most }: Piece) => !player && (square === undefined || most > 0);

interface Props {
  country: string;
  player?: string;
}

/** The centre of the board: whose board it is, the dice, the pot and what has just happened. */
export function BoardCentre({ country, player }: Props) {
  return (
    <div class="board-centre">
      <BoardTitle country={country} />
      <LatestDice country={country} player={player} />
      <Stock country={country} />
      <TableNews country={country} />
    </div>
  );
}

export function BoardTitle({ country }: Props) {
  const ruleSet = notableRuleSet(country, useRoom(), useTranslator());
  return (
    <div class="board-title">
      <h2 class="sign">
        <CountryName country={country} />
      </h2>
      {ruleSet && <p class="rule-set">{ruleSet}</p>}
    </div>
  );
}

export function LatestDice({ country, player }: Props) {
  const room = useRoom();
  const board = room.board(country);
  // Where all throw at once, a player would take a neighbour's dice for their own.
  const own = board.round && board.seats.find((seat) => seat.player === player);
  const [thrower, faces] = own ? [own.player, own.lastDice] : [board.lastThrower, board.lastDice];
  if (faces.length === 0) return null;
  // New dice tumble, even if they show what the last ones did.
  const latest = room.news
    .filter((item) => item.ledger === country && isThrow(item) && (!own || concerns(item, own.player)))
    .at(-1);
  return (
    <div class="latest-dice">
      <Token player={thrower} />
      <Dice key={String(latest?.position)} faces={faces} thrower={thrower} />
    </div>
  );
}

/** What lies in the middle of the table. */
export function Stock({ country }: Props) {
  const translator = useTranslator();
  const { tell } = translator;
  const { pot, housesLeft, hotelsLeft, pieces } = useRoom().board(country);
  return (
    <div class="board-stock">
      <strong class="pot">{tell("ui.board.pot", { country, pot })}</strong>
      <Piles piles={pilesOf(pieces.filter(isShownInCentre), country, translator)} />
      {housesLeft !== undefined && <span>{tell("ui.board.stock", { country, housesLeft, hotelsLeft })}</span>}
    </div>
  );
}

export function TableNews({ country }: Props) {
  const news = useRoom().news.filter(({ ledger }) => ledger === country);
  return <NewsList news={news.slice(-LATEST_NEWS)} live />;
}
