import { greatest } from "d3-array";
import falling from "icon:trend-down-bold";
import { useEffect } from "preact/hooks";
import { CountryName } from "../../design/Flag";
import { Icon } from "../../design/Icon";
import { useTranslator } from "../../i18n/translator";
import { currencyOf, pressureOn, wouldBreak } from "../../market/currencies";
import { NextFixing, useSecondsToFixing } from "../../market/NextFixing";
import { Reserves } from "../../market/Reserves";
import { useRoom } from "../../room/context";
import { FANFARES } from "../../sound/fanfares";
import { play } from "../../widgets/sounds";
import { Fitted } from "../Fitted";
import { percentChange } from "../percentChange";
import { CurrencyNote, MOST_TOLD } from "../takeovers/Currency";
import type { Occasion } from "../takeovers/happenings";
import { FINAL_SECONDS } from "../takeovers/queue";
import { PegSums } from "./PegBand";

const PILE = [7, 6, 5, 4, 3, 2, 1];

/** The seconds before a fixing that may break a peg. Of several, the one that is pressed hardest. */
export function RunScene({ occasions }: { occasions: Occasion[] }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const seconds = useSecondsToFixing();
  useEffect(() => {
    if (seconds <= FINAL_SECONDS) play(FANFARES.tick);
  }, [seconds]);
  const currency = greatest(
    occasions.flatMap(({ country }) => currencyOf(room, country) ?? []),
    pressureOn,
  );
  if (!currency) return null;
  return (
    <aside class="scene run-scene sunburst night" aria-label={tell("market.run")}>
      <Fitted class="run-title">
        <h2 class="sign">{tell("market.run")}</h2>
        <CountryName country={currency.country} />
      </Fitted>
      <Reserves currency={currency} rows={PILE} />
      <NextFixing />
      <Fitted class="peg-sums">
        <PegSums currency={currency} />
      </Fitted>
      <Fitted class="scene-words">
        <p class={wouldBreak(currency) ? "selling" : ""}>
          {tell(wouldBreak(currency) ? "market.run.breaks" : "market.run.holds")}
        </p>
      </Fitted>
    </aside>
  );
}

/** The banknote is torn in two. */
export function PegBreakScene({ occasions }: { occasions: Occasion[] }) {
  const translator = useTranslator();
  const { tell, say } = translator;
  const [first] = occasions;
  if (!first?.headline) return null;
  const { key, facts } = first.headline;
  return (
    <aside class="scene currency-scene break-scene sunburst" aria-label={tell("ui.ticker.breaking")}>
      <div class="scene-money" aria-hidden="true">
        {["left", "right"].map((side) => (
          <div key={side} class={`torn ${side}`} data-layer data-window>
            <CurrencyNote country={first.country} />
          </div>
        ))}
        <strong class="scene-change">
          <Icon path={falling} />
          {percentChange(translator, -Number(facts.percent))}
        </strong>
      </div>
      <Fitted class="scene-shout sign">
        <h2>{tell(key.endsWith("let_go") ? "market.letGo" : "market.broken")}</h2>
      </Fitted>
      <Fitted class="scene-words">
        {occasions.slice(0, MOST_TOLD).map(({ id, headline }) => headline && <p key={id}>{say(headline)}</p>)}
      </Fitted>
    </aside>
  );
}
