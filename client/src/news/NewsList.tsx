import globe from "icon:globe-hemisphere-west-fill";
import { Flag } from "../design/Flag";
import { Icon } from "../design/Icon";
import type { News } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { WORLD } from "../room/room";
import { minutesAndSeconds } from "../room/time";

interface Props {
  news: News[];
  /** Read out by a screen reader as it comes. */
  live?: boolean;
  flags?: boolean;
  /** With the game time of each item. */
  timed?: boolean;
}

/** The latest first. */
export function NewsList({ news, live, flags, timed }: Props) {
  const { say } = useTranslator();
  return (
    <ul class="news" aria-live={live ? "polite" : undefined}>
      {[...news].reverse().map(({ ledger, position, gameMs, sentence }) => (
        <li key={`${ledger} ${position}`}>
          {flags && <span>{ledger === WORLD ? <Icon path={globe} /> : <Flag country={ledger} />}</span>}
          <span>{sentence && say(sentence)}</span>
          {timed && <small class="when">{minutesAndSeconds(Number(gameMs / 1000n))}</small>}
        </li>
      ))}
    </ul>
  );
}
