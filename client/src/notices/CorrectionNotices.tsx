import pencilIcon from "icon:pencil-simple-fill";
import { useTranslator } from "../i18n/translator";
import { idOf, useKeptNews } from "../news/useKeptNews";
import { useRoom } from "../room/context";
import { correctionsIn, tellsOfCorrection, type Correction } from "./corrections";
import { Notice, UNREAD_SECONDS } from "./Notice";
import { lasts } from "./OwnNotices";
import type { Dismissals } from "./useDismissed";

const NEWS_KEPT = 100;

interface Props {
  country: string;
  players: string[];
  dismissals: Dismissals;
}

/** The unread corrections at this table, and those elsewhere that concern these players: a notice to a table. */
export function CorrectionNotices({ country, players, dismissals: { isDismissed, dismiss } }: Props) {
  const room = useRoom();
  const { tell, say } = useTranslator();
  // A traveller is told what happened where they sat at the time.
  const heard = new Map(
    useKeptNews(NEWS_KEPT, (news) => (tellsOfCorrection(news) ? ([news, country] as const) : undefined)),
  );

  const own = room.notices.filter(
    ({ news, player }) => news && tellsOfCorrection(news) && players.includes(player),
  );
  const all = new Map(
    [...heard.keys(), ...own.flatMap(({ news }) => news ?? [])].map((news) => [idOf(news), news]),
  );
  const tableThen = new Map([...heard].map(([news, table]) => [idOf(news), table]));

  function isUnread({ id, country: table, news }: Correction): boolean {
    const [first] = news;
    const isRecent = room.gameMs(first.ledger, Date.now()) - Number(first.gameMs) < UNREAD_SECONDS * 1000;
    const ours = own.filter((notice) => news.some((item) => item === notice.news));
    const isOurs = ours.some((notice) => isRecent || lasts(notice, room));
    return (isOurs || (isRecent && table === tableThen.get(idOf(first)))) && !isDismissed(id);
  }

  const unread = correctionsIn([...all.values()])
    .filter(isUnread)
    .reverse();
  return [...new Set(unread.map((correction) => correction.country))].map((table) => {
    const corrections = unread.filter((correction) => correction.country === table);
    const ids = corrections.map(({ id }) => id);
    return (
      <Notice
        key={ids[0]}
        icon={pencilIcon}
        title={tell("ui.notice.correction", { country: table })}
        onDismiss={() => dismiss(...ids)}
      >
        {corrections.map(({ id, news, reason }) => (
          <p key={id}>
            <strong>{news.map(({ sentence }) => sentence && say(sentence)).join(" ")}</strong>{" "}
            {reason && tell("ui.notice.reason", { text: reason })}
          </p>
        ))}
      </Notice>
    );
  });
}
