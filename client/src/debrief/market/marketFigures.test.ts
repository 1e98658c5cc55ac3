import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { CurrencySeriesSchema, MarketResultSchema } from "../../gen/protos/debrief_pb";
import { groupedResults, restOf, runOn } from "./marketFigures";

const SALES = [
  { seq: 10, seconds: 15, offered: 900, sold: 890, fees: 10, sellers: ["p1", "p2"] },
  { seq: 20, seconds: 30, offered: 400, sold: 300, fees: 3, sellers: ["p2", "p3"] },
];

const run = (happenings: { seq: number; seconds: number; kind: string; percent?: number }[], sales = SALES) =>
  runOn(create(CurrencySeriesSchema, { sales, happenings }));

test("a peg is broken by the last fixing, though more was offered before", () => {
  expect(run([{ seq: 22, seconds: 30, kind: "broken", percent: -30 }])).toMatchObject({
    outcome: "broken",
    peak: { seq: 20 },
    fall: 0.3,
    sold: 1190,
  });
});

test("a peg that holds is told by its worst fixing", () => {
  const defended = run([{ seq: 15, seconds: 20, kind: "defend" }]);
  expect(defended).toMatchObject({ outcome: "held", seconds: 15, fees: 13 });
  expect(run([], []).outcome).toBe("quiet");
});

test("nobody is blamed for a peg that broke at a fixing without sales", () => {
  expect(run([{ seq: 30, seconds: 45, kind: "broken", percent: -30 }]).outcome).toBe("brokenByTravel");
});

test("sales under a later peg are not counted towards the first", () => {
  expect(run([{ seq: 15, seconds: 20, kind: "let_go", percent: -15 }])).toMatchObject({
    outcome: "let_go",
    sold: 890,
  });
});

test("players without a name are grouped by whether they gained, with what they carried", () => {
  const results = [
    { player: "p1", gain: 50 },
    { gain: 30, carried: -40, seq: 7 },
    { carried: -5, seq: 9 },
    { gain: 20, seq: 3 },
    {},
  ].map((result) => create(MarketResultSchema, result));
  expect(groupedResults(results, Boolean)).toEqual({
    named: [results[0]],
    groups: [
      { kind: "gained", players: 1, gain: 20, seq: 3 },
      { kind: "lost", players: 2, gain: -15, seq: 7 },
    ],
  });
});

test.each([
  [{ revaluation: -450 }, 450],
  [{ gain: 144.4, fees: -4.2, interest: -1.4, revaluation: 150 }, -1],
  [{ gain: 100, carried: -20.5, trading: -30.5, fees: -2, revaluation: 300 }, -187],
])("the rest makes the whole units of a player's row add up to the gain: %j", (result, rest) => {
  expect(restOf(create(MarketResultSchema, result))).toBe(rest);
});
