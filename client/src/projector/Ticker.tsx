import { useTranslator } from "../i18n/translator";
import { useIsRecent } from "../news/useIsRecent";
import { idOf } from "../news/useKeptNews";
import type { Headline } from "./headlines";
import { useRotation } from "./useRotation";

const HEADLINE_MS = 6000;
/** In letters. A longer headline is set smaller. */
const ONE_LINE = 52;
const BREAKING_SECONDS = 10;

/** One headline at a time, standing still: a crawling line is hard to read quickly. */
export function Ticker({ headlines }: { headlines: Headline[] }) {
  const { tell, say } = useTranslator();
  const latest = headlines.at(-1);
  // That the game has begun is news only while there is no other.
  const told = headlines.filter((headline) => headline === latest || headline.key !== "event.GameStarted");
  return (
    <section class="ticker" aria-label={tell("ui.ticker")}>
      <h2>{tell("ui.ticker")}</h2>
      {latest ? <Round key={idOf(latest.news)} headlines={told} /> : <p>{tell("ui.ticker.quiet")}</p>}
      <span class="visually-hidden" aria-live="polite">
        {latest && say(latest)}
      </span>
    </section>
  );
}

function Round({ headlines }: { headlines: Headline[] }) {
  const { say } = useTranslator();
  const headline = headlines.at(-1 - useRotation(headlines.length, HEADLINE_MS));
  if (!headline) return null;
  const text = say(headline);
  return (
    <p key={idOf(headline.news)} class={text.length > ONE_LINE ? "long" : undefined}>
      <span aria-hidden="true">{headline.icon}</span> {text}
    </p>
  );
}

export function BreakingNews({ headline }: { headline: Headline }) {
  const { tell, say } = useTranslator();
  if (!useIsRecent(headline.news, BREAKING_SECONDS)) return null;
  return (
    <aside class="breaking" aria-label={tell("ui.ticker.breaking")}>
      <span aria-hidden="true">{headline.icon}</span>
      <h2>{tell("ui.ticker.breaking")}</h2>
      <p>{say(headline)}</p>
    </aside>
  );
}
