import { expect, test } from "vitest";
import { readDecimal, writeDecimal } from "../DecimalField";
import { layOutDots } from "./dots";

test("between limits, every answer has its dot", () => {
  const { least, most, stacks, outside } = layOutDots([0, 30, 30, 30, 31, 100], { least: 0, most: 100 }, 50);
  expect([least, most, outside]).toEqual([0, 100, 0]);
  expect(Object.fromEntries(stacks)).toEqual({ 0: 1, 15: 3, 16: 1, 50: 1 });
});

test("one joker's answer does not squeeze all others into a column", () => {
  const { most, stacks, outside } = layOutDots([10, 12, 15, 18, 20, 1e12], {}, 50);
  expect([most, stacks.size, outside]).toEqual([20, 5, 1]);
});

test("the axis takes in the outcome, and has a length even with no answers or equal ones", () => {
  expect(layOutDots([10, 20], { least: 0, most: 100 }, 50, -5).least).toBe(-5);
  for (const numbers of [[], [7], [7, 7, 7]]) {
    const { least, most, outside } = layOutDots(numbers, {}, 50);
    expect([most > least, outside]).toEqual([true, 0]);
  }
});

test.each([
  ["35%", "en", 35],
  [" 12,5 % ", "de", 12.5],
  [".4", "en", 0.4],
  ["0,4", "en", 0.4],
  ["0.375", "de", 0.375],
  ["−1.500", "de", -1500],
  ["a third", "en", undefined],
  ["", "fr", undefined],
] as const)("%j typed in %s is %s", (typed, language, number) => {
  expect(readDecimal(typed, language)).toBe(number);
  expect(readDecimal(writeDecimal(number, language), language)).toBe(number);
});
