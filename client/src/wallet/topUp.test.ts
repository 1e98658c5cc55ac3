import { expect, test } from "vitest";
import { Room } from "../room/room";
import { planTopUp, type Price } from "./topUp";

const RATES = { us: 1n, fr: 100n, de: 20n };

/** What an American with this cash would change, to pay `price` marks and perhaps more. */
function changed(cash: Record<string, bigint>, price: bigint, ...more: Price[]) {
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
  const prices = [{ country: "de", amount: price }, ...more];
  return planTopUp("p1", prices, room).map(({ exchange, amount }) => [exchange.country, amount]);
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

test("a trade in several currencies spends none that it needs", () => {
  const [dollars, francs] = [
    { country: "us", amount: 90n },
    { country: "fr", amount: 1000n },
  ];
  expect(changed({ us: 100n, fr: 5000n }, 400n, dollars)).toEqual([
    ["us", 10n],
    ["fr", 1000n],
  ]);
  expect(changed({ us: 29n }, 400n, francs)).toEqual([]);
});

test("nothing is changed if everything together is too little", () => {
  expect(changed({ us: 100n, fr: 9_999n }, 4000n)).toEqual([]);
});
