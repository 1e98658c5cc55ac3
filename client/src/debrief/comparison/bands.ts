import { bisectRight, quantile } from "d3-array";
import type { Curves } from "../../gen/protos/courses_pb";

export const MEASURES = ["gini", "poorerHalf", "foreignShare", "growth"] as const;
export type Measure = (typeof MEASURES)[number];

/** A value holds until the next, and after a shorter game's end. */
export function valuesAt(seconds: number[], game: Curves, measure: Measure): number[] {
  return seconds.map((second) => game[measure][Math.max(bisectRight(game.seconds, second) - 1, 0)] ?? 0);
}

/** At each moment, what all the games lie between but `spare` of them on either side. */
export function bandOf(games: number[][], spare: number): { low: number[]; high: number[] } {
  const edge = (share: number) =>
    (games[0] ?? []).map((_, n) => quantile(games, share, (game) => game[n]) ?? 0);
  return { low: edge(spare), high: edge(1 - spare) };
}
