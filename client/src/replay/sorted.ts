/** How many of some ascending numbers are at most `limit`. */
export function countUpTo(ascending: ArrayLike<number>, limit: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The last `most` of some ascending numbers that are at most `limit`. */
export function lastUpTo(ascending: number[], limit: number, most: number): number[] {
  const count = countUpTo(ascending, limit);
  return ascending.slice(Math.max(count - most, 0), count);
}
