import radio from "icon:radio-fill";
import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";
import { idOf } from "../news/useKeptNews";
import { Fitted } from "./Fitted";
import type { Headline } from "./headlines";
import { useRotation } from "./useRotation";

const HEADLINE_MS = 6000;
const MOST_TOLD = 6;

/** One headline at a time, standing still: a crawling line is hard to read quickly. */
export function Ticker({ headlines, yields }: { headlines: Headline[]; yields: boolean }) {
  const { tell, say } = useTranslator();
  const latest = headlines.at(-1);
  // That the game has begun is news only while there is no other.
  const told = headlines.filter((headline) => headline === latest || headline.key !== "event.GameStarted");
  return (
    <section class={yields ? "visually-hidden" : "ticker"} aria-label={tell("ui.ticker")}>
      <Round key={latest && idOf(latest.news)} headlines={told.slice(-MOST_TOLD)} />
      <span class="visually-hidden" aria-live="polite">
        {latest && say(latest)}
      </span>
    </section>
  );
}

function Round({ headlines }: { headlines: Headline[] }) {
  const { tell, say } = useTranslator();
  const headline = headlines.at(-1 - useRotation(headlines.length, HEADLINE_MS));
  return (
    <>
      <span class="ticker-icon">
        <Icon path={headline?.icon ?? radio} />
      </span>
      <Fitted key={headline && idOf(headline.news)}>
        <p>{headline ? say(headline) : tell("ui.ticker.quiet")}</p>
      </Fitted>
    </>
  );
}
