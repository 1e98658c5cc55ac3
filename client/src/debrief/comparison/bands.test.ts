import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { CurvesSchema } from "../../gen/protos/courses_pb";
import { bandOf, valuesAt } from "./bands";

test("another game is read at this one's moments, and stays as it ended", () => {
  const other = create(CurvesSchema, { seconds: [1, 10, 10, 20], gini: [0, 1, 2, 3] });
  expect(valuesAt([0, 9, 10, 99], other, "gini")).toEqual([0, 0, 2, 3]);
});

test("a band leaves out the extremes that it is asked to", () => {
  const games = Array.from({ length: 101 }, (_, n) => [n, 2 * n]);
  expect(bandOf(games, 0.05)).toEqual({ low: [5, 10], high: [95, 190] });
  expect(bandOf(games, 0)).toEqual({ low: [0, 0], high: [100, 200] });
});
