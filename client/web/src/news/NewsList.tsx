import type { News } from "../gen/protos/views_pb";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { useWords } from "../words/words";

interface Props {
  news: News[];
  /** Read out by a screen reader as it comes. */
  live?: boolean;
  flags?: boolean;
}

/** The latest first. */
export function NewsList({ news, live, flags }: Props) {
  const room = useRoom();
  const { tell } = useWords();
  return (
    <ul class="news" aria-live={live ? "polite" : undefined}>
      {[...news].reverse().map(({ ledger, position, sentence }) => (
        <li key={`${ledger} ${position}`}>
          {flags && <span aria-hidden="true">{ledger === WORLD ? "🌐" : room.edition(ledger).flag}</span>}
          <span>{sentence && tell(sentence)}</span>
        </li>
      ))}
    </ul>
  );
}
