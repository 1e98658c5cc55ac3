import { useTranslator } from "../../i18n/translator";
import { withMessages } from "../../i18n/WithMessages";
import { NextFixing } from "../../market/NextFixing";
import { useRoom } from "../../room/context";
import { Card } from "../../widgets/Card";
import "./console-market.css";
import { CurrencyLine } from "./CurrencyLine";
import { NewsCard } from "./NewsCard";

/** What the facilitator does to the market: regimes, policies and news. In the lobby there are only regimes. */
export default withMessages(["market"], function MarketPage() {
  const { market, phase } = useRoom().world;
  const { tell } = useTranslator();
  const isOpen = phase === "playing";
  return (
    <div class="stack console-market">
      {isOpen && <NewsCard />}
      <Card title={tell("market.currencies")} aside={isOpen && <NextFixing />}>
        <p class="faint">{tell("market.regimes.explained")}</p>
        <div>
          {market?.currencies.map((currency) => (
            <CurrencyLine key={currency.country} currency={currency} />
          ))}
        </div>
      </Card>
    </div>
  );
});
