import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { CountrySchema } from "../gen/protos/game_pb";
import { looksOf } from "./countryLook";

const withHues = (hues: number[]) => [
  ...looksOf(
    hues.map((hue, n) => create(CountrySchema, { id: `c${n}`, edition: { stamp: { hue } } })),
  ).values(),
];

test("a country keeps its stamp's hue unless an earlier table has it", () => {
  expect(withHues([215, 60, 220, 354]).map(({ hue }) => hue)).toEqual([215, 60, 354, 150]);
});

test("twelve copies of one edition have twelve hues", () => {
  expect(new Set(withHues(Array<number>(12).fill(215)).map(({ hue }) => hue)).size).toBe(12);
});

test("no two of 64 tables share both hue and pattern", () => {
  const looks = withHues(Array.from({ length: 64 }, (_, n) => [354, 215, 215, 150][n % 4] ?? 0));
  expect(new Set(looks.map(({ hue, pattern }) => `${hue} ${pattern}`)).size).toBe(64);
  expect(looks.filter(({ pattern }) => !pattern)).toEqual([]);
});
