// What only the projector plays, through speakers that the whole room hears.

import { struck } from "./effects";
import type { Note } from "./synthesizer";

/** By semitones from middle C. */
export const pitch = (semitones: number) => 261.63 * 2 ** (semitones / 12);

const chord = (semitones: number[], after: number, seconds: number, loudness: number): Note[] =>
  semitones.map((step) => ({ hertz: pitch(step), seconds, loudness, after, swell: 0.02 }));

const drum = (after: number): Note[] => [
  { hertz: 150, slidesTo: 45, seconds: 0.5, loudness: 0.5, after },
  { hertz: 700, slidesTo: 200, seconds: 0.2, loudness: 0.5, after, wave: "noise" },
];

export const FANFARES = {
  // A station's gong before an announcement.
  attention: [7, 12, 16].flatMap((step, index) => struck(pitch(step), 1.6, 0.18, index * 0.28)),
  tick: [{ hertz: 1250, seconds: 0.09, loudness: 0.3 }],
  crash: [
    ...[19, 15, 12, 7, 3].flatMap((step, index) => struck(pitch(step), 0.5, 0.16, index * 0.09)),
    ...drum(0.5),
  ],
  // A bank's alarm bell.
  alarm: Array.from({ length: 10 }, (_, stroke) => struck(pitch(21), 0.3, 0.13, stroke * 0.09)).flat(),
  // The note tears after half a second, and the coins fall out of it.
  collapse: [
    { hertz: 220, slidesTo: 660, seconds: 0.5, loudness: 0.16, swell: 0.4 },
    { hertz: 3200, slidesTo: 500, seconds: 0.6, loudness: 0.6, after: 0.5, wave: "noise" },
    ...drum(0.5),
    ...[31, 28, 27, 24, 22, 19, 15].flatMap((step, index) =>
      struck(pitch(step), 0.3, 0.1, 0.6 + index * 0.1),
    ),
    ...drum(1.5),
    ...chord([-12, -6, 0, 3], 1.5, 3, 0.13),
  ],
  // The second beat falls with the stamp.
  decree: [...drum(0), ...drum(0.8), ...chord([-12, -5, 0, 3], 0.8, 2.4, 0.13)],
  place: [...drum(0), ...chord([0, 7], 0, 0.7, 0.13)],
  winner: [
    ...[0, 4, 7].flatMap((step, index) => chord([step, step + 12], index * 0.14, 0.3, 0.15)),
    ...chord([-12, 0, 7, 12, 16], 0.45, 2.6, 0.11),
    ...drum(0.45),
  ],
} satisfies Record<string, Note[]>;
