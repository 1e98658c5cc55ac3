import { sort } from "d3-array";
import { CountryName } from "../../design/Flag";
import { useTranslator } from "../../i18n/translator";
import { changeOf, lotOf, priceOfLot, tradedCurrencies, weakestPeg } from "../../market/currencies";
import { LastFixingNote, NextFixing } from "../../market/NextFixing";
import { PriceChart } from "../../market/Price";
import { Reserves } from "../../market/Reserves";
import { useRoom } from "../../room/context";
import { Fitted } from "../Fitted";
import { useRotation } from "../useRotation";
import "./projector-market.css";

const PAGE_MS = 5000;
/** With more, a price would move on early news and settle again before its page came round. */
const MOST_PAGES = 3;
const RECENT_FIXINGS = 4;

interface Props {
  lines?: number;
  /** In a replay nobody waits for a fixing. */
  isLive?: boolean;
}

/** What the pegged and floating currencies cost. Of very many, those that have moved most of late. */
export function MarketPrices({ lines: space = 5, isLive = true }: Props) {
  const room = useRoom();
  const { tell, money } = useTranslator();
  const traded = tradedCurrencies(room);
  const lines = isLive && room.world.market?.lastFixing ? space - 2 : space;
  const isAll = traded.length <= lines * MOST_PAGES;
  const movers = sort(traded, (currency) => -Math.abs(changeOf(currency, RECENT_FIXINGS))).slice(0, lines);
  const listed = isAll ? traded : traded.filter((currency) => movers.includes(currency));
  const page = useRotation(Math.ceil(listed.length / lines), PAGE_MS);
  return (
    <section class="scoreboard market-prices" aria-label={tell("ui.rates")}>
      <header>
        <h2 class="sign">{tell(isAll ? "market.prices" : "market.prices.movers")}</h2>
        {isLive && !weakestPeg(traded) && <NextFixing />}
      </header>
      {isLive && <LastFixingNote />}
      <ul key={page} class="rates">
        {listed
          .slice(0, (page + 1) * lines)
          .slice(-lines)
          .map((currency) => {
            const { country, regime, price } = currency;
            return (
              <li key={country}>
                <Fitted>
                  <CountryName country={country} />
                </Fitted>
                {regime === "peg" ? (
                  <Reserves currency={currency} rows={[3, 2]} />
                ) : (
                  <PriceChart currency={currency} />
                )}
                <Fitted class="lot-price">
                  <small>{money(lotOf(room, country), country)} =</small>
                  <strong>{money(priceOfLot(room, country, price), room.firstCountry)}</strong>
                </Fitted>
              </li>
            );
          })}
      </ul>
    </section>
  );
}
