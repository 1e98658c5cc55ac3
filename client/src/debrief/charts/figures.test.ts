import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { ShockSchema } from "../../gen/protos/debrief_pb";
import { gains, largestShock, lorenzAt } from "./figures";

const shock = (seq: number, ...changes: [string, number, number][]) =>
  create(ShockSchema, { seq, players: changes.map(([id, before, after]) => ({ id, before, after })) });

test("gains add up over shocks, and lead to the one that mattered most", () => {
  const shocks = [shock(5, ["a", 100, 130], ["b", 100, 70]), shock(9, ["b", 80, 180], ["c", 200, 100])];
  expect(gains(shocks, "players")).toEqual([
    { id: "b", gain: 70, before: 100, seq: 9 },
    { id: "a", gain: 30, before: 100, seq: 5 },
    { id: "c", gain: -100, before: 200, seq: 9 },
  ]);
  expect(largestShock(shocks)?.seq).toBe(9);
});

test("half of three players is one and a half of them", () => {
  expect(lorenzAt([0, 0.125, 0.375, 1], 0.5)).toBe(0.25);
  expect(lorenzAt([0, 0.125, 0.375, 1], 1)).toBe(1);
});
