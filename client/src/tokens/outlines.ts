/** As `OUTLINES` in `coordinator/features/tokens.py`. Each is a path on a square of 100, with room for its rim. */
export const OUTLINES: Record<string, string> = {
  circle: "M50 5a45 45 0 1 0 .01 0z",
  square: "M14 9h72q5 0 5 5v72q0 5-5 5H14q-5 0-5-5V14q0-5 5-5z",
  diamond: "M50-3Q81 19 103 50 81 81 50 103 19 81-3 50 19 19 50-3z",
  shield: "M8 7q21 7 42-1 21 8 42 1v41q0 36-42 52Q8 84 8 48z",
  hexagon: "M25 7h50l25 43-25 43H25L0 50z",
  flower: "M50 14a25.5 25.5 0 0 1 36 36 25.5 25.5 0 0 1-36 36 25.5 25.5 0 0 1-36-36 25.5 25.5 0 0 1 36-36z",
  arch: "M9 93V47Q9 17 50 0q41 17 41 47v46z",
};
