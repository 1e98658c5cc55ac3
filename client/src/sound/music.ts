// Two pieces, written bar by bar. They stay well below the level at which a room talks over them.

import { pitch } from "./fanfares";
import type { Note } from "./synthesizer";

export interface Piece {
  barSeconds: number;
  /** The notes of any bar, from 0 on. */
  bar: (number: number) => Note[];
}

interface Bar {
  root: number;
  chord: number[];
  /** One for each half beat. `_` is a rest. */
  tune: (number | undefined)[];
}

const _ = undefined;

const STROLL: Bar[] = [
  { root: -12, chord: [4, 7, 9], tune: [16, _, _, 19, 21, _, 19, _] },
  { root: -15, chord: [1, 4, 7], tune: [16, _, _, 13, _, _, _, _] },
  { root: -10, chord: [0, 5, 9], tune: [14, _, _, 17, 21, _, 17, _] },
  { root: -17, chord: [-1, 2, 5], tune: [14, _, _, 11, _, _, 12, 14] },
  { root: -12, chord: [4, 7, 10], tune: [16, _, 19, _, 24, _, 22, _] },
  { root: -19, chord: [0, 5, 9], tune: [21, _, _, 17, _, _, 14, _] },
  { root: -17, chord: [-1, 2, 5], tune: [19, _, 17, 14, _, _, 11, _] },
  { root: -12, chord: [0, 4, 9], tune: [12, _, _, _, _, _, _, _] },
];
const STROLL_BEAT = 0.58;

/** A ship's band in the afternoon. The tune rests every third time round. */
export const LOBBY: Piece = {
  barSeconds: 4 * STROLL_BEAT,
  bar(number) {
    const { root = 0, chord = [], tune = [] } = STROLL[number % STROLL.length] ?? {};
    const rests = Math.floor(number / STROLL.length) % 3 === 2;
    const swung = (half: number) => (Math.floor(half / 2) + (half % 2) * 0.66) * STROLL_BEAT;
    return [
      ...[0, 7].map((step, index) => ({
        hertz: pitch(root + step),
        seconds: 1,
        loudness: 0.08,
        after: swung(index * 4),
      })),
      ...[2, 6].flatMap((half): Note[] => [
        ...chord.map((step) => ({ hertz: pitch(step), seconds: 0.5, loudness: 0.022, after: swung(half) })),
        { hertz: 6000, seconds: 0.18, loudness: 0.02, after: swung(half), wave: "noise" },
      ]),
      ...(rests ? [] : tune).flatMap((step, half): Note[] =>
        step === undefined
          ? []
          : [{ hertz: pitch(step), seconds: 1.4, loudness: 0.05, after: swung(half), wave: "sine" }],
      ),
    ];
  },
};

const RUSH = [-15, -15, -19, -20];
const RUSH_STEP = 0.25;

/** A train that gathers speed, in time with the clock. */
export const LAST_MINUTE: Piece = {
  barSeconds: 8 * RUSH_STEP,
  bar(number) {
    const root = RUSH[number % RUSH.length] ?? 0;
    const third = root === RUSH[0] ? 3 : 4;
    return [0, third, 7, 12, 7, third, 7, third].flatMap((step, index): Note[] => {
      const after = index * RUSH_STEP;
      return [
        { hertz: pitch(root + (index % 2) * 7), seconds: 0.3, loudness: 0.07, after },
        { hertz: 3500, seconds: 0.1, loudness: index % 2 ? 0.03 : 0.06, after, wave: "noise" },
        { hertz: pitch(root + 24 + step), seconds: 0.45, loudness: 0.04, after, wave: "sine" },
      ];
    });
  },
};
