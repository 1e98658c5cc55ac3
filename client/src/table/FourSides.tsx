import { tallyOf } from "../ballots/silence";
import { BoardTitle, LatestDice, Stock, TableNews } from "../board/BoardCentre";
import { FittedText } from "../board/FittedText";
import { stillToMoveAt } from "../board/RoundStatus";
import { statusOf } from "../board/TableStatus";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { stillToMove } from "../room/rounds";
import { Token } from "../widgets/Token";
import "./four-sides.css";

const SIDES = ["bottom", "left", "top", "right"];
const MOST_TOKENS = 4;

/** The centre of a board that lies flat. Each side of the table has its own sign of who is to move, and of the news. */
export function FourSides({ country }: { country: string }) {
  const room = useRoom();
  const translator = useTranslator();
  const board = room.board(country);
  const inRounds = board.round !== undefined && board.seats.length > 0 && room.world.phase !== "ended";
  const status = inRounds ? stillToMoveAt(board, translator) : statusOf(country, room, translator);
  const one = board.auction ? board.auction.leader : (board.question?.player ?? board.mover);
  const awaited = inRounds ? stillToMove(board).slice(0, MOST_TOKENS) : one ? [one] : [];
  const latest = room.news.filter(({ ledger }) => ledger === country).at(-1)?.sentence;
  const lastStep = latest ? translator.say(latest) : "";
  const news = room.nation(country).ballot
    ? translator.tell("ui.table.ballot", tallyOf(room, country))
    : lastStep;

  return (
    <div class="four-sides">
      {/* A screen reader has the same from the list of news, and from the panel beside the board. */}
      {SIDES.map((side) => (
        <div key={side} class={`side-sign night ${side}`} aria-hidden="true">
          <span class={awaited.length > 1 ? "side-tokens several" : "side-tokens"}>
            {awaited.map((player) => (
              <Token key={player} player={player} />
            ))}
          </span>
          <FittedText class="side-status" text={status} />
          {news && <FittedText key={news} class="side-news" text={news} />}
        </div>
      ))}
      <div class="board-hub sunburst">
        <BoardTitle country={country} />
        <LatestDice country={country} />
        <Stock country={country} />
      </div>
      <div class="visually-hidden">
        <TableNews country={country} />
      </div>
    </div>
  );
}
