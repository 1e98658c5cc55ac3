const CARD = {
  fill: "var(--group-orange)",
  path: "M3 .7h6q1 0 1 1v8.6q0 1-1 1H3q-1 0-1-1V1.7q0-1 1-1zM6 3.4 4.2 6 6 8.6 7.8 6z",
};
const COUNTER = { fill: "var(--group-light_blue)", path: "M6 1a5 5 0 1 0 .01 0z" };

/** By the kind of a piece, or the effect of a kept card. Any other piece is a plain counter. */
const DRAWINGS: Partial<Record<string, { fill: string; path: string }>> = {
  coin: {
    fill: "var(--brass)",
    path: "M6 .8a5.2 5.2 0 1 0 .01 0zM4.2 4.2v1M7.8 4.2v1M3.8 8.6q2.2-2.4 4.4 0",
  },
  hotel_clock: { fill: "var(--group-red)", path: "M1 11V5l5-3.5L11 5v6zM4.8 11V7.5h2.4V11" },
  last_turn: { fill: "var(--brass)", path: "M2.5 1h7q0 3.5-3 5 3 1.5 3 5h-7q0-3.5 3-5-3-1.5-3-5z" },
  speed_die: {
    fill: "var(--brass)",
    path: "M3 1h6q2 0 2 2v6q0 2-2 2H3q-2 0-2-2V3q0-2 2-2zM3.4 3.8 5.6 6 3.4 8.2M6.4 3.8 8.6 6 6.4 8.2",
  },
  trapped: { fill: "var(--on-night)", path: "M1.5 11V5.5a4.5 4.5 0 0 1 9 0V11zM4.5 11V1.4M7.5 11V1.4" },
  unowned_house: { fill: "var(--group-green)", path: "M1.5 11V5.5L6 1.5l4.5 4V11z" },
  top_hat: {
    fill: "var(--group-other)",
    path: "M2.8 1.5h6.4l-.5 7h2.8q0 2-2 2h-7q-2 0-2-2h2.8zM3.2 6.8h5.6",
  },
  cards_left: CARD,
  held_chance: CARD,
  held_chest: { ...CARD, fill: "var(--group-light_blue)" },
};

export function PieceArt({ kind, faded }: { kind: string; faded?: boolean }) {
  const { fill, path } = DRAWINGS[kind] ?? COUNTER;
  return (
    <svg class={faded ? "piece-art faded" : "piece-art"} viewBox="0 0 12 12" aria-hidden="true">
      <path d={path} style={faded ? undefined : { fill }} />
    </svg>
  );
}
