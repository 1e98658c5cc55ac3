import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { PictureSchema } from "../gen/protos/gateway_pb";
import { CurrencyViewSchema, FillSchema } from "../gen/protos/market_pb";
import { testCatalogue } from "../i18n/testCatalogue";
import { translatorFor } from "../i18n/translator";
import { Room } from "../room/room";
import { accountOf } from "./accounts";
import { barsOf, changeOf, isRunOn, likelyCost, likelyToGet, weakestPeg, wouldBreak } from "./currencies";
import { describeFill } from "./describeFill";

const peg = (reserves: bigint, offered: bigint, country = "uk") =>
  create(CurrencyViewSchema, { country, regime: "peg", reserves, offered, fullReserves: 1000n });

const ROOM = Room.of({
  countries: [
    { id: "us", edition: { symbol: "$" } },
    { id: "uk", edition: { symbol: "£", salary: 200n } },
  ],
  world: {
    phase: "playing",
    settings: { feePercent: 1 },
    players: [{ id: "p1", phoneless: true }, { id: "p2" }],
    market: {
      currencies: [
        { country: "us", price: 1 },
        { country: "uk", price: 0.5, salary: 500n },
      ],
    },
  },
});

test.each([
  [1000n, 0n, { held: 20, kept: 20 }, false, false],
  [1000n, -300n, { held: 20, kept: 20 }, false, false],
  [2000n, 1000n, { held: 20, kept: 10 }, true, false],
  [500n, 200n, { held: 10, kept: 6 }, false, false],
  [500n, 500n, { held: 10, kept: 0 }, true, false],
  [1n, 2n, { held: 1, kept: 0 }, true, true],
  [0n, 1n, { held: 0, kept: 0 }, true, true],
  [0n, 0n, { held: 0, kept: 0 }, false, false],
])("reserves of %s with %s being sold", (reserves, offered, bars, isRun, breaks) => {
  const currency = peg(reserves, offered);
  expect([barsOf(currency, 20), isRunOn(currency), wouldBreak(currency)]).toEqual([bars, isRun, breaks]);
});

test("the projector follows the peg that would have least left", () => {
  const float = create(CurrencyViewSchema, { country: "de", regime: "float" });
  expect(weakestPeg([float, peg(400n, 0n), peg(900n, 600n, "fr")])?.country).toBe("fr");
  expect(weakestPeg([float])).toBeUndefined();
});

test("a change counts news that has come since the last fixing", () => {
  const currency = create(CurrencyViewSchema, { prices: [4, 2, 2], price: 1 });
  expect([changeOf(currency), changeOf(currency, 1)]).toEqual([-75, -50]);
});

test("a preview takes off the fee, and what is suggested for a loan buys enough", () => {
  expect(likelyToGet(ROOM, 100n, "us", "uk")).toBe(198n);
  for (const owed of [1n, 454n, 100_000n])
    expect(likelyToGet(ROOM, likelyCost(ROOM, owed, "us", "uk"), "us", "uk")).toBeGreaterThanOrEqual(owed);
});

test("the salary that is shown is the one that the market has set", () => {
  expect(ROOM.salary("uk")).toBe(500n);
  expect(Room.of({ countries: ROOM.countries }).salary("uk")).toBe(200n);
});

test("a fill accounts for the whole order", () => {
  const order = { fromCountry: "uk", toCountry: "us", amount: 1000n };
  const told = (fill: { paid?: bigint; fee?: bigint; bought?: bigint; repaid?: bigint }) =>
    describeFill(create(FillSchema, { order, ...fill }), translatorFor(ROOM, testCatalogue("en")));
  expect(told({ paid: 495n, fee: 5n, bought: 247n, repaid: 300n })).toBe(
    "You got $247 for £500, with a fee of £5 included. £200 was not sold, and is yours again. " +
      "£300 was not sold, and comes off your loan.",
  );
  expect(told({})).toBe("Your order could not be filled. £1,000 was not sold, and is yours again.");
});

test("an account outlasts updates without it, but a shared screen drops that of somebody who has a phone", () => {
  const update = (room: Room, picture: MessageInitShape<typeof PictureSchema>) =>
    room.with(create(PictureSchema, picture), 0);
  const marketAccounts = ["p1", "p2"].map((player) => ({ player, telegrams: [{ country: "uk" }] }));
  const repay = {
    command: { player: "p2", country: "uk", kind: { case: "repay", value: {} } },
    amount: 70n,
  } as const;
  const room = update(update(ROOM, { marketAccounts }), { actions: [repay] });
  expect(accountOf(room, "p1").telegrams).toHaveLength(1);
  expect(accountOf(room, "p2")).toMatchObject({ telegrams: [], loans: { uk: 70n } });
});
