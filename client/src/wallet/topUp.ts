import type { Offered } from "../actions/offered";
import { costOf, quote } from "../room/rates";
import type { Room } from "../room/room";
import { homeOf, inCurrencyOf } from "./HomePrice";

export interface TopUp {
  exchange: Offered;
  amount: bigint;
}

/** The offered exchanges that would bring a player's cash in a country up to `price`; none if all fall short. */
export function planTopUp(player: string, country: string, price: bigint, room: Room): TopUp[] {
  const exchanges = room.offered({ kind: "exchange", player });
  // Cash that is promised in a trade cannot be spent, and an exchange's limit leaves it out.
  const free = exchanges.find((exchange) => exchange.country === country)?.most ?? room.cash(player, country);
  const home = homeOf(player, room);
  const worth = (exchange: Offered) => inCurrencyOf(country, exchange.most, exchange.country, room);
  const sources = exchanges
    .filter(({ countries }) => countries.includes(country))
    .sort(
      (one, other) =>
        Number(other.country === home) - Number(one.country === home) || Number(worth(other) - worth(one)),
    );

  const plan: TopUp[] = [];
  let missing = price - free;
  for (const exchange of sources) {
    const [from, to] = [room.nation(exchange.country).rate, room.nation(country).rate];
    if (missing <= 0n || !from || !to) break;
    const cost = costOf(missing, from, to);
    const amount = cost < exchange.most ? cost : exchange.most;
    plan.push({ exchange, amount });
    missing -= quote(amount, from, to).bought;
  }
  return missing > 0n ? [] : plan;
}

/** A trade in several currencies gets no top-up, since that could spend one of them to buy another. */
export function costOfGiving(player: string, [only, another]: { country: string; amount: bigint }[] = []) {
  return only && !another ? { player, ...only } : undefined;
}

/** Whether nothing bars this action but money that an exchange would bring. */
export function needsOnlyExchange({ whyNot, player, country, amount }: Offered, room: Room): boolean {
  return whyNot?.key === "refusal.not_enough_cash" && planTopUp(player, country, amount, room).length > 0;
}

/** The most that a player could pay in a country, by exchanging all that they have elsewhere. */
export function mostPayable(country: string, player: string, free: bigint, room: Room): bigint {
  const to = room.nation(country).rate;
  return room.offered({ kind: "exchange", player }).reduce((sum, exchange) => {
    const from = room.nation(exchange.country).rate;
    return from && to && exchange.countries.includes(country)
      ? sum + quote(exchange.most, from, to).bought
      : sum;
  }, free);
}
