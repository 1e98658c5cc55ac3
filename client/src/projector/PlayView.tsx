import { tradedCurrencies, weakestPeg } from "../market/currencies";
import { useRoom } from "../room/context";
import { MOST_MAPPED, WorldMap } from "./map/WorldMap";
import { LazyMarketPrices, LazyPegBand } from "./market/lazyMarket";
import "./play-view.css";
import { Rates } from "./Rates";
import { Leaders } from "./Scoreboard";

/** The game as it goes on, seen from above. A departures board needs the whole width. */
export function PlayView() {
  const room = useRoom();
  const isHall = room.countries.length > MOST_MAPPED;
  const traded = tradedCurrencies(room);
  const peg = weakestPeg(traded);
  const hasMarket = traded.length > 0;
  return (
    <div class={`world ${isHall ? "hall" : ""} ${hasMarket ? "with-market" : ""}`}>
      <WorldMap />
      {peg && <LazyPegBand currency={peg} />}
      <div class="world-figures night">
        <Leaders />
        {!hasMarket && <Rates lines={isHall ? 1 : undefined} />}
        {hasMarket && <LazyMarketPrices lines={isHall ? 4 : undefined} />}
      </div>
    </div>
  );
}
