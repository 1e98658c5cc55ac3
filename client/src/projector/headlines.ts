import type { News } from "../gen/protos/views_pb";
import type { Facts, Key } from "../i18n/translator";
import { useKeptNews } from "../news/useKeptNews";
import { useRoom } from "../room/context";
import { rateOf } from "../room/rates";
import type { Room } from "../room/room";

export interface Headline {
  news: News;
  icon: string;
  key: string;
  facts: Facts;
  /** It is shown over the map as well as in the ticker. */
  breaking: boolean;
}

const KEPT = 6;

/** Listed, not excepted, so that nobody's debt, jail or bankruptcy is ever told to the whole room. */
const ICONS: Record<string, string> = {
  "event.GameStarted": "🏁",
  "event.BallotOpened.proposed": "🗳️",
  "event.BallotOpened.called": "🗳️",
  "event.BallotClosed.failed": "🗳️",
  "event.BallotClosed.passed": "🏛️",
  "event.RatesChanged": "🏦",
  "event.RevaluationAnnounced.down": "🏦",
  "event.RevaluationAnnounced.up": "🏦",
  "event.RevaluationCalledOff": "🏦",
  "event.CurrencyRevalued.down": "📉",
  "event.CurrencyRevalued.up": "📈",
  "event.CitizenshipGranted": "🎤",
};

/** Told without their player, as only the top five are named here, or without a time that will soon be wrong. */
const RETOLD: Record<string, Key> = {
  "event.BallotOpened.proposed": "ui.headline.ballot",
  "event.CitizenshipGranted": "ui.headline.citizen",
  "event.RevaluationAnnounced.down": "ui.headline.announced.down",
  "event.RevaluationAnnounced.up": "ui.headline.announced.up",
};

const BREAKING = [
  "event.BallotClosed.passed",
  "event.RatesChanged",
  "event.CurrencyRevalued.down",
  "event.CurrencyRevalued.up",
];

/** What the whole room should hear of, oldest first. */
export function useHeadlines(): Headline[] {
  const room = useRoom();
  return useKeptNews(KEPT, (news, before) => {
    const { key = "", facts = {} } = news.sentence ?? {};
    const icon = ICONS[key];
    if (!icon) return undefined;
    const told =
      key === "event.RatesChanged"
        ? changeOfRate(facts.currency_of ?? "", before, room)
        : { key: RETOLD[key] ?? key, facts };
    return { news, icon, breaking: BREAKING.includes(key), ...told };
  });
}

/** A screen that was opened afterwards does not know the old rate, and says only that there is a new one. */
function changeOfRate(country: string, before: Room, after: Room): Pick<Headline, "key" | "facts"> {
  const percent = Math.round(100 * (rateOf(before, country) / rateOf(after, country) - 1));
  const way = percent < 0 ? ".falls" : percent > 0 ? ".rises" : "";
  return { key: `ui.headline.rate${way}`, facts: { country, percent: Math.abs(percent) } };
}
