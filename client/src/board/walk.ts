/** A longer way is covered in strides, so that no walk keeps a table waiting. */
const LONGEST_IN_STEPS = 12;
const STRIDE = 3;
/** A token that ends up just behind where it stood has gone back, not all the way round. */
const LONGEST_WAY_BACK = 3;

/** The next square on which a token is shown on its way from one square to another. */
export function stepTowards(from: number, to: number, squares: number): number {
  const ahead = (to - from + squares) % squares;
  if (ahead === 0) return to;
  if (ahead > LONGEST_IN_STEPS && squares - ahead <= LONGEST_WAY_BACK) return (from - 1 + squares) % squares;
  return (from + (ahead > LONGEST_IN_STEPS ? STRIDE : 1)) % squares;
}

/** A token is put down on a line only if its way ends there. */
export function stepOverLines(from: number, to: number, squares: { line: boolean }[]): number {
  const next = stepTowards(from, to, squares.length);
  return next !== to && squares[next]?.line ? stepOverLines(next, to, squares) : next;
}

/** A line repeats the board for ever. This is the place of a square among the `squares` places from `first` on. */
export function placeOnLine(square: number, first: number, squares: number): number {
  return first + ((((square - first) % squares) + squares) % squares);
}

/** The place of a square that is nearest to another place. */
export function alongside(place: number, square: number, squares: number): number {
  return placeOnLine(square, place - Math.floor((squares - 1) / 2), squares);
}
