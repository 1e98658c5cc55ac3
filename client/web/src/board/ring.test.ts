import { expect, test } from "vitest";
import { ring } from "./ring";

test("forty squares have their corners at 0, 10, 20 and 30", () => {
  const { columns, rows, spots } = ring(40);
  expect([columns, rows]).toEqual([11, 11]);
  expect(spots.flatMap(({ corner }, number) => (corner ? [number] : []))).toEqual([0, 10, 20, 30]);
});

test.each([12, 35, 38, 40, 41, 52])(
  "each of %i squares has its own spot, beside the one before",
  (squares) => {
    const { spots } = ring(squares);
    expect(new Set(spots.map(({ column, row }) => `${column} ${row}`)).size).toBe(squares);
    spots.reduce((before, spot) => {
      expect(Math.abs(spot.column - before.column) + Math.abs(spot.row - before.row)).toBe(1);
      return spot;
    });
  },
);
