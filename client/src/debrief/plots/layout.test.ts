import { expect, test } from "vitest";
import { evenly, largest, spreadOut, timeTicks } from "./layout";

test("a long list keeps its largest gains and losses, in order", () => {
  const items = [7, 2, 0, -3, -9].map((value) => ({ value }));
  expect(largest(items, 3).map(({ value }) => value)).toEqual([7, -3, -9]);
});

test("labels move apart, and stay above the axis", () => {
  expect(spreadOut([10, 12, 99, 100], 20, 100)).toEqual([10, 30, 80, 100]);
});

test("a table's columns begin at the start and end at the end", () => {
  expect(evenly(201, 3)).toEqual([0, 100, 200]);
  expect(evenly(1, 3)).toEqual([0]);
});

test("a time axis has whole minutes, or else whole seconds", () => {
  expect(timeTicks(0, 1500, 5)).toEqual({ seconds: [0, 300, 600, 900, 1200, 1500], inMinutes: true });
  expect(timeTicks(0.2, 185, 3)).toEqual({ seconds: [60, 120, 180], inMinutes: true });
  expect(timeTicks(0, 100, 4)).toEqual({ seconds: [0, 30, 60, 90], inMinutes: false });
  expect(timeTicks(0, 1.5, 9)).toEqual({ seconds: [0, 1], inMinutes: false });
});
