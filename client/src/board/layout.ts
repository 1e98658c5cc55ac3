export type Side = "bottom" | "left" | "top" | "right";

export interface TilePosition {
  column: number;
  row: number;
  side: Side;
  corner: boolean;
  /** How many rows it takes. */
  span: number;
}

/**
 * Lays any number of squares clockwise round a grid, from the bottom right corner. Columns and rows
 * count from 1, as in CSS. Of an odd number, the last square is twice as tall.
 */
export function layOutSquares(squares: number): { columns: number; rows: number; positions: TilePosition[] } {
  const across = Math.max(Math.ceil(squares / 4), 2);
  const down = Math.max(Math.ceil(squares / 2) - across, 2);
  const columns = across + 1;
  const rows = down + 1;
  const along = (side: Side, length: number, at: (step: number) => [number, number]) =>
    Array.from({ length }, (_, step): TilePosition => {
      const [column, row] = at(step);
      return { column, row, side, corner: step === 0, span: 1 };
    });
  const positions = [
    ...along("bottom", across, (step) => [columns - step, rows]),
    ...along("left", down, (step) => [1, rows - step]),
    ...along("top", across, (step) => [1 + step, 1]),
    ...along("right", down, (step) => [columns, 1 + step]),
  ];
  const spare = positions.splice(squares).length;
  const last = positions.at(-1);
  if (last?.side === "right") last.span += spare;
  return { columns, rows, positions };
}

/** Every square from `start` onwards, with the throw that reaches it. None reaches a line. */
export function squaresFrom(
  start: number,
  squares: { line: boolean }[],
): { number: number; steps?: number }[] {
  let steps = 0;
  return squares.map((_, places) => {
    const number = (start + places) % squares.length;
    if (places === 0) return { number, steps };
    return squares[number]?.line ? { number } : { number, steps: ++steps };
  });
}

/** How deep the squares are, in their own widths. */
export const RIM = 1.6;
/** From the middle of a square to the track, in its depths. */
const INWARD = 0.66;

/** The part of a board that a square covers, in hundredths of the board's side. */
export function boxOf({ column, row, span }: TilePosition, columns: number, rows: number) {
  const edge = (line: number, count: number) =>
    (100 * (line - 1 + (line > 1 ? RIM - 1 : 0) + (line > count ? RIM - 1 : 0))) / (count - 2 + 2 * RIM);
  const [left, top] = [edge(column, columns), edge(row, rows)];
  return { left, top, width: edge(column + 1, columns) - left, height: edge(row + span, rows) - top };
}

/**
 * Where a token stands, likewise: on the track that runs inside the squares, so that it hides no name, or on a
 * corner's picture. `aside` moves it along the track, in widths of a square.
 */
export function standOf(position: TilePosition, columns: number, rows: number, aside = 0) {
  const { left, top, width, height } = boxOf(position, columns, rows);
  const across = position.column === 1 ? 1 : position.column === columns ? -1 : 0;
  const down = position.row === 1 ? 1 : position.row === rows ? -1 : 0;
  if (across && down)
    return { x: left + width * (0.5 + across * 0.04 + aside * 0.55), y: top + height * (0.5 + down * 0.24) };
  return {
    x: left + width * (0.5 + (across ? across * INWARD : aside)),
    y: top + height * (0.5 + (down ? down * INWARD : aside)),
  };
}
