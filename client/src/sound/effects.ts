// What happens at a table. A phone's speaker cannot play the low end, so nothing here relies on it.

import type { Note } from "./synthesizer";

/** Struck metal: the overtones are out of tune with each other, and the high ones die first. */
export function struck(hertz: number, seconds: number, loudness: number, after = 0): Note[] {
  return [1, 2.01, 2.76, 4.07].map((overtone, index) => ({
    hertz: hertz * overtone,
    seconds: seconds / (1 + index * 0.6),
    loudness: loudness / (1 + index * 1.3),
    after,
    wave: "sine",
  }));
}

const coins = (pitches: number[]): Note[] =>
  pitches.flatMap((hertz, index) =>
    struck(hertz, index === pitches.length - 1 ? 0.6 : 0.18, 0.16, index * 0.075),
  );

const whistle = (after: number, seconds: number): Note[] => [
  ...[587, 698, 880].map((hertz) => ({
    hertz: hertz * 0.98,
    slidesTo: hertz,
    seconds,
    loudness: 0.11,
    after,
    swell: seconds * 0.35,
  })),
  { hertz: 2400, seconds, loudness: 0.08, after, swell: seconds * 0.35, wave: "noise" },
];

export const EFFECTS = {
  chime: [
    { hertz: 659, seconds: 0.35, loudness: 0.2 },
    { hertz: 988, seconds: 0.6, loudness: 0.2, after: 0.13 },
  ],
  // The bounces come ever sooner and softer.
  dice: [0, 0.05, 0.15, 0.21, 0.29, 0.34, 0.39, 0.42].flatMap((after, bounce): Note[] => [
    { hertz: bounce % 2 ? 2600 : 1800, seconds: 0.05, loudness: 0.8 - bounce * 0.08, after, wave: "noise" },
    { hertz: bounce % 2 ? 720 : 540, seconds: 0.06, loudness: 0.3 - bounce * 0.03, after },
  ]),
  moneyIn: coins([1319, 1568, 2093]),
  moneyOut: coins([1175, 988, 784]),
  stamp: [
    { hertz: 260, slidesTo: 45, seconds: 0.22, loudness: 0.7 },
    { hertz: 900, slidesTo: 300, seconds: 0.09, loudness: 0.7, wave: "noise" },
  ],
  departure: [...whistle(0, 0.3), ...whistle(0.28, 1)],
  bell: [0, 0.32, 1.1, 1.42].flatMap((after) => struck(698, 2.6, 0.26, after)),
} satisfies Record<string, Note[]>;
