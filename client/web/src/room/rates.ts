import type { Rate } from "../gen/protos/game_pb";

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
