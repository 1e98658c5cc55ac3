import { scaleUtc } from "d3-scale";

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

/** About `count` round times, as a clock's face has them. */
export function timeTicks(from: number, to: number, count: number) {
  const dates = scaleUtc([from * 1000, to * 1000], []).ticks(count);
  const seconds = dates.map((date) => date.getTime() / 1000).filter(Number.isInteger);
  return { seconds, inMinutes: to >= 60 && seconds.every((second) => second % 60 === 0) };
}
