import { bisectRight } from "d3-array";

/** The last `most` of some ascending numbers that are at most `limit`. */
export function lastUpTo(ascending: number[], limit: number, most: number): number[] {
  const count = bisectRight(ascending, limit);
  return ascending.slice(Math.max(count - most, 0), count);
}
