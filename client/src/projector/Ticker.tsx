import { useWords } from "../i18n/translator";
import { useIsRecent } from "../news/useIsRecent";
import { idOf } from "../news/useKeptNews";
import type { Headline } from "./headlines";
import { useRotation } from "./useRotation";

const HEADLINE_MS = 6000;
/** In letters. A longer headline is set smaller. */
const ONE_LINE = 52;
const BREAKING_SECONDS = 10;

/** One headline at a time, standing still: a crawling line cannot be read at a glance. */
export function Ticker({ headlines }: { headlines: Headline[] }) {
  const { say, tell } = useWords();
  const latest = headlines.at(-1);
  // That the game has begun is news only while there is no other.
  const told = headlines.filter((headline) => headline === latest || headline.key !== "event.GameStarted");
  return (
    <section class="ticker" aria-label={say("ui.ticker")}>
      <h2>{say("ui.ticker")}</h2>
      {latest ? <Round key={idOf(latest.news)} headlines={told} /> : <p>{say("ui.ticker.quiet")}</p>}
      <span class="for-readers" aria-live="polite">
        {latest && tell(latest)}
      </span>
    </section>
  );
}

function Round({ headlines }: { headlines: Headline[] }) {
  const { tell } = useWords();
  const headline = headlines.at(-1 - useRotation(headlines.length, HEADLINE_MS));
  if (!headline) return null;
  const text = tell(headline);
  return (
    <p key={idOf(headline.news)} class={text.length > ONE_LINE ? "long" : undefined}>
      <span aria-hidden="true">{headline.icon}</span> {text}
    </p>
  );
}

export function BreakingNews({ headline }: { headline: Headline }) {
  const { say, tell } = useWords();
  if (!useIsRecent(headline.news, BREAKING_SECONDS)) return null;
  return (
    <aside class="breaking" aria-label={say("ui.ticker.breaking")}>
      <span aria-hidden="true">{headline.icon}</span>
      <h2>{say("ui.ticker.breaking")}</h2>
      <p>{tell(headline)}</p>
    </aside>
  );
}
