import type { Offered } from "../actions/offered";
import { costOf, quote } from "../room/rates";
import type { Room } from "../room/room";
import { homeOf, inCurrencyOf } from "./HomePrice";

export interface Price {
  country: string;
  amount: bigint;
}

export interface TopUp {
  exchange: Offered;
  toCountry: string;
  amount: bigint;
}

/** The offered exchanges that would bring a player's cash up to all the prices; none if they fall short. */
export function planTopUp(player: string, prices: Price[], room: Room): TopUp[] {
  const exchanges = room.offered({ kind: "exchange", player });
  // Cash that is promised in a trade cannot be spent, and an exchange's limit leaves it out.
  const spare = new Map(exchanges.map(({ country, most }) => [country, most]));
  const spareIn = (country: string) => spare.get(country) ?? room.cash(player, country);
  for (const { country, amount } of prices) spare.set(country, spareIn(country) - amount);
  const home = homeOf(player, room);

  const plan: TopUp[] = [];
  for (const { country } of prices) {
    const worth = (exchange: Offered) => inCurrencyOf(country, exchange.most, exchange.country, room);
    const sources = exchanges
      .filter((exchange) => exchange.countries.includes(country) && spareIn(exchange.country) > 0n)
      .sort(
        (one, other) =>
          Number(other.country === home) - Number(one.country === home) || Number(worth(other) - worth(one)),
      );
    let missing = -spareIn(country);
    for (const exchange of sources) {
      const [from, to] = [room.nation(exchange.country).rate, room.nation(country).rate];
      if (missing <= 0n || !from || !to) break;
      const [cost, most] = [costOf(missing, from, to), spareIn(exchange.country)];
      const amount = cost < most ? cost : most;
      plan.push({ exchange, toCountry: country, amount });
      spare.set(exchange.country, most - amount);
      missing -= quote(amount, from, to).bought;
    }
    if (missing > 0n) return [];
  }
  return plan;
}

/** Whether nothing bars this action but money that an exchange would bring. */
export function needsOnlyExchange({ whyNot, player, country, amount }: Offered, room: Room): boolean {
  return (
    whyNot?.key === "refusal.not_enough_cash" && planTopUp(player, [{ country, amount }], room).length > 0
  );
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
