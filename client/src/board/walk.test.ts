import { expect, test } from "vitest";
import { alongside, placeOnLine, stepOverLines, stepTowards } from "./walk";

function way(from: number, to: number): number[] {
  const next = stepTowards(from, to, 40);
  return from === to ? [] : [next, ...way(next, to)];
}

test("a token walks square by square, past GO too", () => {
  expect(way(38, 2)).toEqual([39, 0, 1, 2]);
});

test("a token sent three squares back does not go round the board", () => {
  expect(way(2, 39)).toEqual([1, 0, 39]);
});

test("every walk ends, within twenty steps", () => {
  for (let to = 0; to < 40; to++) expect(way(7, to).length).toBeLessThanOrEqual(20);
});

test("a token steps over a line, unless it is sent there", () => {
  const squares = Array.from({ length: 36 }, (_, number) => ({ line: number === 0 }));
  expect([
    stepOverLines(35, 3, squares),
    stepOverLines(35, 0, squares),
    stepOverLines(1, 34, squares),
  ]).toEqual([1, 0, 35]);
});

test("the line slides on past GO, and back again", () => {
  expect([alongside(39, 0, 40), alongside(40, 39, 40), alongside(0, 39, 40)]).toEqual([40, 39, -1]);
});

test("every square has one place on the line, in the order of play", () => {
  expect([0, 1, 2, 3].map((square) => placeOnLine(square, -2, 4))).toEqual([0, 1, -2, -1]);
  expect([0, 1, 2, 3].map((square) => placeOnLine(square, 7, 4))).toEqual([8, 9, 10, 7]);
});
