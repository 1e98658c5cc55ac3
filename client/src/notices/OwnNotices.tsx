import letterIcon from "icon:envelope-simple-fill";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { News, Notice as Told } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { idOf } from "../news/useKeptNews";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { useTimeout } from "../widgets/useTimeout";
import { useWindowEvent } from "../widgets/useWindowEvent";
import { tellsOfCorrection } from "./corrections";
import { Notice } from "./Notice";
import type { Dismissals } from "./useDismissed";

/** How long a brief notice must have been in sight, and how long by the game's clock a table shows it. */
const BRIEF_MS = 8_000;
const STALE_MS = 60_000;
const MOST_BRIEF = 4;

export const isArrival = ({ sentence }: News) => Boolean(sentence?.key.startsWith("event.Arrived"));

const hasOwnNotice = (news: News) =>
  isArrival(news) || tellsOfCorrection(news) || news.sentence?.key === "event.MoneyMoved.market";

/** What has happened to the players of this screen, besides journeys, corrections and the market's payments. */
export function OwnNotices({ country, dismissals }: { country: string; dismissals: Dismissals }) {
  const room = useRoom();
  const { tell, say } = useTranslator();
  const { isDismissed, dismiss } = dismissals;
  const isPhone = room.viewer.role === "player";
  const unread = room.notices.filter(
    ({ news, player }) => news && !isDismissed(idOf(news)) && !hasOwnNotice(news) && isHere(player),
  );
  const lasting = newsOf(unread.filter((notice) => lasts(notice, room)));
  const brief = newsOf(unread)
    .filter((news) => !lasting.some((other) => idOf(other) === idOf(news)))
    .filter(({ ledger, gameMs }) => isPhone || room.gameMs(ledger, Date.now()) - Number(gameMs) < STALE_MS);

  // What passes by while the game plays for somebody is not saved up for their return.
  const me = room.player(room.viewer.player);
  const isAbsent = isPhone && me && room.seat(me)?.absent;
  useEffect(() => {
    if (isAbsent && brief.length > 0) dismiss(...brief.map(idOf));
  });

  function isHere(player: string): boolean {
    const { country: table = "", lastTable = "" } = room.player(player) ?? {};
    return isPhone || [table, lastTable].includes(country);
  }

  return (
    <>
      {lasting.length > 0 && (
        <Notice
          icon={letterIcon}
          title={tell("ui.notice.own")}
          onDismiss={() => dismiss(...lasting.map(idOf))}
        >
          <ul class="own-news" tabIndex={0}>
            {lasting.map((news) => (
              <li key={idOf(news)}>{news.sentence && say(news.sentence)}</li>
            ))}
          </ul>
        </Notice>
      )}
      {brief.length > 0 && !isAbsent && (
        <div class="notice transient brief">
          {brief.slice(0, MOST_BRIEF).map((news) => (
            <Brief key={idOf(news)} onSeen={() => dismiss(idOf(news))}>
              {news.sentence && say(news.sentence)}
            </Brief>
          ))}
        </div>
      )}
    </>
  );
}

/** Whoever has a phone acknowledges it there, so their table only shows it for a moment. */
export function lasts({ lasting, player }: Told, room: Room): boolean {
  return lasting && (room.viewer.role === "player" || Boolean(room.player(player)?.phoneless));
}

/** Each once, though it may concern several at a table. */
function newsOf(notices: Told[]): News[] {
  return [...new Map(notices.flatMap(({ news }) => (news ? [[idOf(news), news] as const] : []))).values()];
}

/** It has not been seen while the phone was in a pocket, or while everybody listened in a pause. */
export function Brief({ onSeen, children }: { onSeen: () => void; children: ComponentChildren }) {
  const { paused } = useRoom().world;
  const [hidden, setHidden] = useState(document.hidden);
  useWindowEvent("visibilitychange", () => setHidden(document.hidden));
  useTimeout(onSeen, paused || hidden ? undefined : BRIEF_MS);
  return <p>{children}</p>;
}
