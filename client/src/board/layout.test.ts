import { expect, test } from "vitest";
import { boxOf, layOutSquares, standOf, squaresFrom } from "./layout";

test("forty squares have their corners at 0, 10, 20 and 30", () => {
  const { columns, rows, positions } = layOutSquares(40);
  expect([columns, rows]).toEqual([11, 11]);
  expect(positions.flatMap(({ corner }, number) => (corner ? [number] : []))).toEqual([0, 10, 20, 30]);
});

test.each([12, 35, 36, 38, 40, 41, 52])(
  "each of %i squares has its own spot, beside the one before",
  (squares) => {
    const { positions } = layOutSquares(squares);
    expect(new Set(positions.map(({ column, row }) => `${column} ${row}`)).size).toBe(squares);
    positions.reduce((before, position) => {
      expect(Math.abs(position.column - before.column) + Math.abs(position.row - before.row)).toBe(1);
      return position;
    });
  },
);

test("a line and 35 squares have their corners at 0, 9, 18 and 27", () => {
  expect(layOutSquares(36).positions.flatMap(({ corner }, number) => (corner ? [number] : []))).toEqual([
    0, 9, 18, 27,
  ]);
});

test("the squares cover the whole rim, however many they are", () => {
  for (let squares = 8; squares <= 80; squares++) {
    const { columns, rows, positions } = layOutSquares(squares);
    const cells = positions.flatMap(({ column, row, span }) =>
      Array.from({ length: span }, (_, below) => ({ column, row: row + below })),
    );
    expect(new Set(cells.map(({ column, row }) => `${column} ${row}`)).size).toBe(2 * (columns + rows) - 4);
    expect(cells.every(({ column, row }) => [1, columns].includes(column) || [1, rows].includes(row))).toBe(
      true,
    );
    expect(Math.abs(columns - rows)).toBeLessThanOrEqual(1);
  }
});

test("the list of squares counts no step for a line", () => {
  const squares = [true, false, false, false].map((line) => ({ line }));
  const road = (start: number) =>
    squaresFrom(start, squares).map(({ number, steps }) => `${number}: ${steps ?? "none"}`);
  expect(road(2)).toEqual(["2: 0", "3: 1", "0: none", "1: 2"]);
  expect(road(0)).toEqual(["0: 0", "1: 1", "2: 2", "3: 3"]);
});

test.each([4, 12, 35, 36, 40, 41, 200])(
  "on %i squares, each token has a stand of its own on the board",
  (squares) => {
    const { columns, rows, positions } = layOutSquares(squares);
    const boxes = positions.map((position) => boxOf(position, columns, rows));
    expect(Math.max(...boxes.map(({ left, width }) => left + width))).toBeCloseTo(100);
    const stands = positions.map((position) => standOf(position, columns, rows));
    expect(new Set(stands.map(({ x, y }) => `${x} ${y}`)).size).toBe(squares);
    expect(stands.filter(({ x, y }) => Math.min(x, y) <= 0 || Math.max(x, y) >= 100)).toEqual([]);
  },
);
