import { nice, quantileSorted, ticks } from "d3-array";

const FENCE = 3;

export interface Dots {
  least: number;
  most: number;
  ticks: number[];
  /** How many answers stand in each column that has any. The columns are numbered from 0 to `columns`. */
  stacks: Map<number, number>;
  /** How many lie so far off that the others could not be told apart beside them. */
  outside: number;
}

/** `numbers` are sorted. The axis runs between the question's limits, or else over the answers and the outcome. */
export function layOutDots(
  numbers: number[],
  limits: { least?: number; most?: number },
  columns: number,
  outcome?: number,
): Dots {
  const [lower = 0, upper = 0] = [0.25, 0.75].map((share) => quantileSorted(numbers, share));
  const reach = FENCE * (upper - lower || Math.abs(upper) || 1);
  const near = numbers.filter((number) => number >= lower - reach && number <= upper + reach);
  const marks = outcome === undefined ? [] : [outcome];
  const ends = [limits.least, limits.most].flatMap((limit) => limit ?? []);
  const spanned = [...(ends.length === 2 ? [] : near), ...marks, ...ends];
  const [from, to] = spanned.length ? [Math.min(...spanned), Math.max(...spanned)] : [0, 0];
  const [least, most] = from === to ? [from, from + 10] : ends.length === 2 ? [from, to] : nice(from, to, 5);

  const stacks = new Map<number, number>();
  const inside = numbers.filter((number) => number >= least && number <= most);
  for (const number of inside) {
    const column = Math.round(((number - least) / (most - least)) * columns);
    stacks.set(column, (stacks.get(column) ?? 0) + 1);
  }
  return { least, most, ticks: ticks(least, most, 5), stacks, outside: numbers.length - inside.length };
}
