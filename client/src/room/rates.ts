import type { Rate } from "../gen/protos/game_pb";
import type { Room } from "./room";

type Fraction = Pick<Rate, "numerator" | "denominator">;

/** What an exchange would come to. Only a preview: the board decides. */
export function quote(amount: bigint, from: Fraction, to: Fraction): { bought: bigint; cost: bigint } {
  const gets = to.numerator * from.denominator;
  const gives = to.denominator * from.numerator;
  const bought = (amount * gets) / gives;
  return { bought, cost: (bought * gives + gets - 1n) / gets };
}

/** As a rate is typed: "20" or "37/2". */
export function spellRate({ numerator, denominator }: Fraction): string {
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

/** What a sum is worth in another currency, to the nearest unit. */
export function convert(amount: bigint, from: Fraction, to: Fraction): bigint {
  const gives = to.denominator * from.numerator;
  return (2n * amount * to.numerator * from.denominator + gives) / (2n * gives);
}

/** The least that must be spent to buy `wanted`. */
export function costOf(wanted: bigint, from: Fraction, to: Fraction): bigint {
  const gets = to.numerator * from.denominator;
  return (wanted * to.denominator * from.numerator + gets - 1n) / gets;
}

/** Units of a country's currency for one of the first country's, or NaN. Near enough to show, not to pay by. */
export function rateOf(room: Room, country: string): number {
  const { rate } = room.nation(country);
  return Number(rate?.numerator) / Number(rate?.denominator);
}
