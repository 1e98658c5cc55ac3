import { Dice } from "../board/Dice";
import { facesIn } from "../board/faces";
import type { PlayerView } from "../gen/protos/views_pb";
import { concerns, isThrow } from "../news/concerns";
import { useRoom } from "../room/context";
import { useSecondsUntil } from "../room/time";
import { useWords } from "../words/words";

const SHOWN_MS = 12_000n;
const MOST_LINES = 2;

/**
 * What came of a player's own throw. On a phone the board may be out of sight, and the next player's throw soon
 * takes the place of their news on it.
 */
export function Outcome({ me, crowded }: { me: PlayerView; crowded: boolean }) {
  const { tell } = useWords();
  const news = useRoom().news.filter(({ ledger }) => ledger === me.country);
  const thrown = news.filter((item) => isThrow(item) && concerns(item, me.id)).at(-1);
  const secondsLeft = useSecondsUntil(me.country, thrown ? thrown.gameMs + SHOWN_MS : 0n);
  if (!thrown || secondsLeft === 0) return null;

  const since = news.slice(news.indexOf(thrown) + 1);
  if (since.some(({ sentence }) => sentence?.key.startsWith("event.Undone"))) return null;
  const nextThrow = since.findIndex(isThrow);
  const own = since.slice(0, nextThrow < 0 ? undefined : nextThrow).filter((item) => concerns(item, me.id));
  const startsWith = (key: string) => own.filter(({ sentence }) => sentence?.key.startsWith(key));
  const landings = startsWith("event.TokenMoved");
  const cards = startsWith("event.CardDrawn");
  const rest = own.filter((item) => !landings.includes(item) && !cards.includes(item));
  // A choice says by itself where the token stands, and needs the room.
  const last = crowded ? undefined : (rest.at(-1) ?? landings.at(-1));
  const lines = own.filter((item) => cards.includes(item) || item === last);
  if (lines.length === 0) return null;

  return (
    <div class="outcome">
      <Dice
        key={String(thrown.position)}
        faces={facesIn(thrown.sentence?.facts.dice ?? "")}
        thrower={me.id}
      />
      <p>
        {lines
          .slice(-MOST_LINES)
          .map(({ sentence }) => sentence && tell(sentence))
          .join(" ")}
      </p>
    </div>
  );
}
