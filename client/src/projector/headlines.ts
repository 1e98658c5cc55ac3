import bank from "icon:bank-fill";
import ballotBox from "icon:check-square-fill";
import coins from "icon:coins-fill";
import start from "icon:flag-checkered-fill";
import brokenLink from "icon:link-break-bold";
import microphone from "icon:microphone-stage-fill";
import falling from "icon:trend-down-bold";
import rising from "icon:trend-up-bold";
import type { News } from "../gen/protos/views_pb";
import type { Facts, Key } from "../i18n/translator";
import { useKeptNews } from "../news/useKeptNews";
import { useRoom } from "../room/context";
import { rateOf } from "../room/rates";
import type { Room } from "../room/room";
import { MOST_MAPPED } from "./map/WorldMap";
import type { Kind } from "./takeovers/queue";

export interface Headline {
  news: News;
  icon: string;
  key: string;
  facts: Facts;
  /** How it takes over the screen, if it does. */
  takeover?: Kind;
}

/** Enough for every table of the largest room to close its ballot at once. */
const KEPT = 200;

/** Listed, not excepted, so that nobody's debt, jail or bankruptcy is ever told to the whole room. */
const ICONS: Record<string, string> = {
  "event.GameStarted": start,
  "event.BallotOpened.proposed": ballotBox,
  "event.BallotOpened.called": ballotBox,
  "event.BallotClosed.failed": ballotBox,
  "event.BallotClosed.passed": bank,
  "event.RatesChanged": coins,
  "event.RevaluationAnnounced.down": coins,
  "event.RevaluationAnnounced.up": coins,
  "event.RevaluationCalledOff": coins,
  "event.CurrencyRevalued.down": falling,
  "event.CurrencyRevalued.up": rising,
  "event.CitizenshipGranted": microphone,
  "event.PegEnded.broken": brokenLink,
  "event.PegEnded.let_go": brokenLink,
  "event.NewsPublished.down": falling,
  "event.NewsPublished.up": rising,
  "event.PolicyAdopted.defend": bank,
  "event.PolicyAdopted.controls": bank,
  "event.PolicyAdopted.none": bank,
  "event.RegimeSet.fixed": coins,
  "event.RegimeSet.peg": coins,
  "event.RegimeSet.float": coins,
};

/** Told without their player, as only the top five are named here, or without a time that will soon be wrong. */
const RETOLD: Record<string, Key> = {
  "event.BallotOpened.proposed": "ui.headline.ballot",
  "event.CitizenshipGranted": "ui.headline.citizen",
  "event.RevaluationAnnounced.down": "ui.headline.announced.down",
  "event.RevaluationAnnounced.up": "ui.headline.announced.up",
};

const TAKEOVERS: Record<string, Kind> = {
  "event.BallotClosed.passed": "nationalization",
  "event.BallotClosed.failed": "rejection",
  "event.RatesChanged": "newRate",
  "event.CurrencyRevalued.down": "newRate",
  "event.CurrencyRevalued.up": "newRate",
  "event.PegEnded.broken": "pegBreak",
  "event.PegEnded.let_go": "pegBreak",
  "event.NewsPublished.down": "marketNews",
  "event.NewsPublished.up": "marketNews",
};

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
    // A hall has market news every few seconds, which only the ticker tells.
    const isRoutine = TAKEOVERS[key] === "marketNews" && room.countries.length > MOST_MAPPED;
    return { news, icon, takeover: isRoutine ? undefined : TAKEOVERS[key], ...told };
  });
}

/** A screen that was opened afterwards does not know the old rate, and says only that there is a new one. */
function changeOfRate(country: string, before: Room, after: Room): Pick<Headline, "key" | "facts"> {
  const percent = Math.round(100 * (rateOf(before, country) / rateOf(after, country) - 1));
  const way = percent < 0 ? ".falls" : percent > 0 ? ".rises" : "";
  return { key: `ui.headline.rate${way}`, facts: { country, percent: Math.abs(percent) } };
}
