import { expect, test } from "vitest";
import { Room } from "../room/room";
import { planTopUp } from "./topUp";

const RATES = { us: 1n, fr: 100n, de: 20n };

/** What an American with this cash would change, to pay `price` marks. */
function changed(cash: Record<string, bigint>, price: bigint) {
  const countries = Object.keys(RATES);
  const room = Room.of({
    countries: countries.map((id) => ({ id })),
    world: {
      players: [{ id: "p1", home: "us" }],
      nations: Object.entries(RATES).map(([country, numerator]) => ({
        country,
        rate: { numerator, denominator: 1n },
      })),
    },
    actions: Object.entries(cash).map(([country, most]) => ({
      command: { player: "p1", country, kind: { case: "exchange" as const, value: {} } },
      countries: countries.filter((other) => other !== country),
      most,
    })),
  });
  return planTopUp("p1", "de", price, room).map(({ exchange, amount }) => [exchange.country, amount]);
}

test("only what is missing is changed, rounded up, and from home first", () => {
  expect(changed({ fr: 900_000n, us: 500n, de: 999n }, 4000n)).toEqual([["us", 151n]]);
});

test("a second currency makes up what the first lacks", () => {
  expect(changed({ us: 100n, fr: 50_000n }, 4000n)).toEqual([
    ["us", 100n],
    ["fr", 10_000n],
  ]);
});

test("nothing is changed if everything together is too little", () => {
  expect(changed({ us: 100n, fr: 9_999n }, 4000n)).toEqual([]);
});
