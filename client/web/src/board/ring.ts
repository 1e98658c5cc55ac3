export type Side = "bottom" | "left" | "top" | "right";

export interface Spot {
  column: number;
  row: number;
  side: Side;
  corner: boolean;
}

/**
 * Lays any number of squares clockwise round a grid, from the bottom right corner. Columns and rows
 * count from 1, as in CSS. An odd number leaves one gap, just before the first square.
 */
export function ring(squares: number): { columns: number; rows: number; spots: Spot[] } {
  const across = Math.max(Math.ceil(squares / 4), 2);
  const down = Math.max(Math.ceil(squares / 2) - across, 2);
  const columns = across + 1;
  const rows = down + 1;
  const along = (side: Side, length: number, at: (step: number) => [number, number]) =>
    Array.from({ length }, (_, step): Spot => {
      const [column, row] = at(step);
      return { column, row, side, corner: step === 0 };
    });
  const spots = [
    ...along("bottom", across, (step) => [columns - step, rows]),
    ...along("left", down, (step) => [1, rows - step]),
    ...along("top", across, (step) => [1 + step, 1]),
    ...along("right", down, (step) => [columns, 1 + step]),
  ];
  return { columns, rows, spots: spots.slice(0, squares) };
}
