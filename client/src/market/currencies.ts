// Figures that are shown of the market. They are near enough to show: the fixing decides what is paid.

import type { CurrencyView } from "../gen/protos/market_pb";
import type { Room } from "../room/room";

/** In American money. With less, one player's order would not show in the price. */
const LOT = 1000n;

export const currencyOf = (room: Room, country: string) =>
  room.world.market?.currencies.find((currency) => currency.country === country);

export const tradedCurrencies = (room: Room) =>
  room.world.market?.currencies.filter(({ regime }) => regime !== "fixed") ?? [];

/** The round sum of a currency whose price is shown, so that a currency that falls has a figure that falls. */
export const lotOf = (room: Room, country: string) => LOT * room.edition(country).scale;

/** In steady money. */
export function priceOfLot(room: Room, country: string, price: number): number {
  const exact = Number(lotOf(room, country)) * price;
  return exact < 100 ? Number(exact.toPrecision(3)) : Math.round(exact);
}

/** Oldest first. News and travellers move a price between two fixings, so the last is the present one. */
export const pricesOf = ({ prices, price }: CurrencyView) => [...(prices.length ? prices : [price]), price];

/** In percent, over so many fixings or else all that are known. */
export function changeOf(currency: CurrencyView, fixings = Infinity): number {
  const [first = currency.price] = pricesOf(currency).slice(-fixings - 2);
  return 100 * (currency.price / first - 1);
}

/** What one unit buys of the other currency, at the last prices and after the fee. */
function netRate(room: Room, from: string, to: string): number {
  const [sold, bought] = [currencyOf(room, from), currencyOf(room, to)];
  return sold && bought ? (sold.price / bought.price) * (1 - room.settings.feePercent / 100) : 0;
}

export const likelyToGet = (room: Room, amount: bigint, from: string, to: string) =>
  BigInt(Math.floor(Number(amount) * netRate(room, from, to)));

/** It allows for a little interest, and for the rise in the price that the order itself causes. */
const MARGIN = 1.03;

export const likelyCost = (room: Room, wanted: bigint, from: string, to: string) =>
  BigInt(Math.ceil((Number(wanted) * MARGIN) / (netRate(room, from, to) || Infinity)));

/** Of what a peg has left, the share that the waiting orders would take. Above 1 it would break. */
export function pressureOn({ regime, offered, reserves }: CurrencyView): number {
  return regime === "peg" && offered > 0n ? Number(offered) / Number(reserves) : 0;
}

export const wouldBreak = (currency: CurrencyView) => pressureOn(currency) > 1;

export const isRunOn = (currency: CurrencyView) => pressureOn(currency) >= 0.5;

/** The one that would have least left after the next fixing. */
export const weakestPeg = (currencies: CurrencyView[]) =>
  currencies
    .filter(({ regime }) => regime === "peg")
    .sort((one, other) => Number(one.reserves - one.offered - (other.reserves - other.offered)))[0];

/** How many of `count` gold bars a peg has, and would keep. Its last one goes only with its last coin. */
export function barsOf({ reserves, fullReserves, offered }: CurrencyView, count: number) {
  const full = Math.max(1, Number(fullReserves), Number(reserves));
  const bars = (amount: bigint) => Math.max(0, Math.ceil((count * Number(amount)) / full));
  return { held: bars(reserves), kept: bars(offered > 0n ? reserves - offered : reserves) };
}
