import { Dice } from "../board/Dice";
import { facesIn } from "../board/dieFaces";
import type { News, PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { concerns, isThrow } from "../news/concerns";
import { useRoom } from "../room/context";
import { useSecondsUntil } from "../room/time";

const SHOWN_MS = 12_000n;
const MOST_LINES = 2;

const isCard = ({ sentence }: News) => Boolean(sentence?.key.startsWith("event.CardDrawn"));

/**
 * What came of a player's own throw or card. On a phone the board may be out of sight, and the next player's throw soon
 * takes the place of their news on it.
 */
export function LastThrow({ me, crowded }: { me: PlayerView; crowded: boolean }) {
  const room = useRoom();
  const { say } = useTranslator();
  const news = room.news.filter(({ ledger }) => ledger === me.country);
  const mine = news.filter((item) => concerns(item, me.id));
  const thrown = mine.filter(isThrow).at(-1);
  // Some rules begin a turn with a card, and with real cards it is named after the throw.
  const drawn = mine.filter((item) => isCard(item) && item.commit > (thrown?.commit ?? 0n)).at(-1);
  const first = drawn ?? thrown;
  const secondsLeft = useSecondsUntil(me.country, first ? first.gameMs + SHOWN_MS : 0n);
  const awaitsThrow = drawn && room.board(me.country).mover === me.id;
  if (!first || (secondsLeft === 0 && !awaitsThrow)) return null;

  const since = news.slice(news.indexOf(first) + (drawn ? 0 : 1));
  if (since.some(({ sentence }) => sentence?.key.startsWith("event.Undone"))) return null;
  const nextThrow = since.findIndex(isThrow);
  const own = since.slice(0, nextThrow < 0 ? undefined : nextThrow).filter((item) => concerns(item, me.id));
  const landings = own.filter(({ sentence }) => sentence?.key.startsWith("event.TokenMoved"));
  const cards = own.filter(isCard);
  const rest = own.filter((item) => !landings.includes(item) && !cards.includes(item));
  // A choice says by itself where the token stands, and needs the room.
  const last = crowded ? undefined : (rest.at(-1) ?? landings.at(-1));
  const lines = own.filter((item) => cards.includes(item) || item === last);
  if (lines.length === 0) return null;

  return (
    <div class="outcome">
      {!drawn && (
        <Dice
          key={String(first.position)}
          faces={facesIn(first.sentence?.facts.dice ?? "")}
          thrower={me.id}
        />
      )}
      <p>
        {lines
          .slice(-MOST_LINES)
          .map(({ sentence }) => sentence && say(sentence))
          .join(" ")}
      </p>
    </div>
  );
}
