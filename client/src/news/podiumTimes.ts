// The projector tells the result place by place. Other screens know how long that takes, and keep it to themselves.

export const BELL_SECONDS = 5;
export const PLACE_MS = 1700;
export const WINNER_MS = 2800;

/** From the bell until the winner is named. Players who share a rank are named together. */
export const untilWinnerMs = (ranks: number[]) =>
  1000 * BELL_SECONDS + PLACE_MS * new Set(ranks.filter((rank) => rank > 1)).size + WINNER_MS;
