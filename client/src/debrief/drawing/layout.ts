import { range, tickStep } from "d3-array";

/** Maps a range of values onto a range of places. */
export function scale([low, high]: readonly [number, number], [from, to]: readonly [number, number]) {
  return (value: number) => from + ((value - low) / (high - low || 1)) * (to - from);
}

/** Those furthest from zero, in the order that they had. */
export function largest<T extends { value: number }>(items: T[], most: number): T[] {
  const bySize = [...items].sort((one, other) => Math.abs(other.value) - Math.abs(one.value));
  const kept = new Set(bySize.slice(0, most));
  return items.filter((item) => kept.has(item));
}

/** Moves ascending places apart until labels there do not touch, and none lies beyond `last`. */
export function spreadOut(places: number[], gap: number, last: number): number[] {
  let free = -Infinity;
  return places.map((place, index) => {
    const moved = Math.max(free, Math.min(place, last - gap * (places.length - 1 - index)));
    free = moved + gap;
    return moved;
  });
}

/** At most `most` of the places in a list, evenly spread, with the first and the last. */
export function evenly(length: number, most: number): number[] {
  const count = Math.min(length, most);
  return Array.from({ length: count }, (_, n) => Math.round((n * (length - 1)) / (count - 1 || 1)));
}

const ROUND_SECONDS = [1, 2, 5, 10, 15, 30];

/** About `count` round times: whole minutes, or in a short game the seconds that a clock's face has. */
export function timeTicks(
  from: number,
  to: number,
  count: number,
): { seconds: number[]; inMinutes: boolean } {
  const short = ROUND_SECONDS.find((seconds) => (to - from) / seconds <= count);
  const step = short ?? 60 * Math.max(1, tickStep(from / 60, to / 60, count));
  return { seconds: range(Math.ceil(from / step) * step, Math.floor(to) + 1, step), inMinutes: !short };
}
