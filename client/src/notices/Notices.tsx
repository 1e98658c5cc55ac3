import bankIcon from "icon:bank-fill";
import bellIcon from "icon:bell-fill";
import downIcon from "icon:trend-down-bold";
import upIcon from "icon:trend-up-bold";
import { Icon } from "../design/Icon";
import type { News } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { LazyMarketNotices } from "../market/LazyMarket";
import { useIsRecent } from "../news/useIsRecent";
import { idOf, useKeptNews } from "../news/useKeptNews";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { Announcements } from "./Announcements";
import { CorrectionNotices } from "./CorrectionNotices";
import { UNREAD_SECONDS } from "./Notice";
import { OwnNotices } from "./OwnNotices";
import { Countdown, RevaluationNotice } from "./RevaluationNotice";
import { useDismissed } from "./useDismissed";

const TRANSIENT_SECONDS = 15;
const MOST_ANNOUNCEMENTS = 3;

/** News that everyone sees briefly, and need not acknowledge. */
const TRANSIENT_NEWS: Record<string, string> = {
  "event.BellMoved.later": bellIcon,
  "event.BellMoved.sooner": bellIcon,
  "event.CurrencyRevalued.down": downIcon,
  "event.CurrencyRevalued.up": upIcon,
  "event.RevaluationCalledOff": bankIcon,
  "event.PegEnded.broken": downIcon,
  "event.PegEnded.let_go": downIcon,
  "event.NewsPublished.down": downIcon,
  "event.NewsPublished.up": upIcon,
  "event.PolicyAdopted.defend": bankIcon,
  "event.PolicyAdopted.controls": bankIcon,
  "event.PolicyAdopted.none": bankIcon,
  "event.RegimeSet.fixed": bankIcon,
  "event.RegimeSet.peg": bankIcon,
  "event.RegimeSet.float": bankIcon,
};
const iconOf = ({ sentence }: News) => TRANSIENT_NEWS[sentence?.key ?? ""] ?? "";

/** A large room has market news every few seconds, so a screen tells only of the money that is used or held there. */
function isOfUse({ sentence }: News, table: string, players: string[], room: Room): boolean {
  if (!sentence?.key.startsWith("event.NewsPublished")) return true;
  const { country = "" } = sentence.facts;
  return (
    country === table ||
    players.some((player) => room.cash(player, country) > 0n) ||
    room.marketAccounts.some(({ loans }) => country in loans)
  );
}

interface Props {
  /** The table at which the screen is. */
  country: string;
  /** Those for whom it acts. */
  players: string[];
}

/** What has been said and has happened, as far as it concerns a table or these players. */
export function Notices({ country, players }: Props) {
  const room = useRoom();
  const { tell } = useTranslator();
  const dismissals = useDismissed();
  const { isDismissed, dismiss } = dismissals;
  const [transient] = useKeptNews(1, (news) =>
    iconOf(news) && isOfUse(news, country, players, room) ? news : undefined,
  );
  const playing = room.world.phase !== "ended";

  return (
    <section class="notices" data-layer aria-label={tell("ui.notices")} aria-live="polite">
      {room.world.nations.map(({ country, revaluation }) => {
        const id = `rate ${country} ${revaluation?.dueMs ?? ""}`;
        if (!revaluation) return null;
        if (isDismissed(id)) return <Countdown key={id} {...{ country, revaluation }} />;
        return (
          <RevaluationNotice key={id} {...{ country, revaluation, players }} onDismiss={() => dismiss(id)} />
        );
      })}
      <Announcements
        country={country}
        most={MOST_ANNOUNCEMENTS}
        seconds={UNREAD_SECONDS}
        dismissals={dismissals}
      />
      {playing && room.world.market && <LazyMarketNotices {...{ country, players, dismissals }} />}
      {playing && <OwnNotices {...{ country, dismissals }} />}
      {playing && <CorrectionNotices {...{ country, players, dismissals }} />}
      {playing && transient && <TransientNotice key={idOf(transient)} news={transient} />}
    </section>
  );
}

function TransientNotice({ news }: { news: News }) {
  const { say } = useTranslator();
  if (!useIsRecent(news, TRANSIENT_SECONDS)) return null;
  return (
    <p class="notice transient">
      <Icon path={iconOf(news)} /> {news.sentence && say(news.sentence)}
    </p>
  );
}
