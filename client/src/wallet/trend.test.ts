import { expect, test } from "vitest";
import { changeOver, trendLine, withWorth } from "./trend";

test("the trend is over the last dozen changes, and a worth that stays adds none", () => {
  const worths = Array.from({ length: 20 }, (_, step) => 2000 - step * 10).reduce(withWorth, []);
  expect(changeOver(worths)).toBe(-110);
  expect(withWorth(worths, 1810)).toBe(worths);
});

test("a ruin fills the box, and a small rent hardly bends the line", () => {
  expect(trendLine([1500, 1700, 900], 100, 40)).toBe("0,10 50,0 100,40");
  expect(trendLine([1500, 1496], 100, 40)).toBe("0,19 100,21");
  expect(trendLine([1500], 100, 40)).toBe("0,20 100,20");
});
