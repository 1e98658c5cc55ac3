import { expect, test } from "vitest";
import { quote } from "./rates";

const DOLLAR = { numerator: 1n, denominator: 1n };
const MARK = { numerator: 37n, denominator: 2n };

test.each([
  { amount: 3n, from: DOLLAR, to: MARK, bought: 55n, cost: 3n },
  { amount: 100n, from: MARK, to: DOLLAR, bought: 5n, cost: 93n },
  { amount: 18n, from: MARK, to: DOLLAR, bought: 0n, cost: 0n },
])("$amount buys $bought whole units and costs $cost", ({ amount, from, to, bought, cost }) => {
  expect(quote(amount, from, to)).toEqual({ bought, cost });
});
