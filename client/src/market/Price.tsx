import downIcon from "icon:caret-down-fill";
import upIcon from "icon:caret-up-fill";
import { Icon } from "../design/Icon";
import type { CurrencyView } from "../gen/protos/market_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { changeOf, lotOf, priceOfLot, pricesOf } from "./currencies";
import "./figures.css";

interface Props {
  currency: CurrencyView;
}

const wayOf = (percent: number) => (percent < 0 ? "down" : percent > 0 ? "up" : "level");

/** "£1,000 costs $940", and how that has changed over the chart. */
export function Price({ currency }: Props) {
  const room = useRoom();
  const { tell } = useTranslator();
  const { country, price } = currency;
  const facts = { country, lot: lotOf(room, country), first: room.firstCountry };
  return (
    <p class="price">
      {tell("market.price", { ...facts, price: priceOfLot(room, country, price) })}{" "}
      <PriceChange currency={currency} />
    </p>
  );
}

/** What the standings count it for, if that is not about its price. */
export function Value({ currency: { country, price, value } }: Props) {
  const room = useRoom();
  const { tell } = useTranslator();
  if (Math.abs(price / value - 1) < 0.01) return null;
  const facts = { country, lot: lotOf(room, country), first: room.firstCountry };
  return <p class="note">{tell("market.value", { ...facts, price: priceOfLot(room, country, value) })}</p>;
}

export function PriceChange({ currency }: Props) {
  const { tell } = useTranslator();
  const percent = Math.round(changeOf(currency));
  if (percent === 0) return null;
  return (
    <b class={`price-change ${wayOf(percent)}`}>
      <Icon path={percent < 0 ? downIcon : upIcon} />
      {tell(percent < 0 ? "market.change.down" : "market.change.up", { percent: Math.abs(percent) })}
    </b>
  );
}

/** The chart is at least this high, as a share of its first price, so that a small move looks small. */
const LEAST_SPAN = 0.06;

export function PriceChart({ currency }: Props) {
  const room = useRoom();
  const { tell } = useTranslator();
  const { country, price } = currency;
  const prices = pricesOf(currency);
  const [start = price] = prices;
  const [low, high] = [Math.min(...prices), Math.max(...prices)];
  const span = Math.max(high - low, LEAST_SPAN * start);
  const heightOf = (of: number) => 50 - (80 * (of - (low + high) / 2)) / span;
  const points = prices
    .map((each, place) => `${(100 * place) / (prices.length - 1)},${heightOf(each)}`)
    .join(" ");
  const label = tell("market.chart", {
    country: room.firstCountry,
    from: priceOfLot(room, country, start),
    to: priceOfLot(room, country, price),
  });
  return (
    <svg
      class={`price-chart ${wayOf(Math.round(changeOf(currency)))}`}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
    >
      <polygon points={`0,100 ${points} 100,100`} />
      <path class="first-price" d={`M0,${heightOf(start)}H100`} />
      <polyline points={points} />
      <path class="last-price" d={`M100,${heightOf(price)}h0.01`} />
    </svg>
  );
}
