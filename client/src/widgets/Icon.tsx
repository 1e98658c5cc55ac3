/** Line drawings on a square of 24, so that they look the same on every make of phone. */
const PATHS = {
  board: "M3 3h18v18H3zM8 3v18M16 3v18M3 8h18M3 16h18",
  wallet: "M18 7V4H5a2 2 0 0 0 0 4h16v12H5a2 2 0 0 1-2-2V6M16 14h1",
  trade: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
  passport: "M5 2h12a2 2 0 0 1 2 2v16a2 2 0 0 1-2 2H5zM12 6a4 4 0 1 0 .01 0M8 10h8M9 18h6",
  news: "M3 4h18v16H3zM7 8h10M7 12h3v4H7zM14 12h3M14 16h3",
  help: "M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2M12 17.5v.01",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12",
  silence: "M3 9h4l5-4v14l-5-4H3zM16 9l6 6M22 9l-6 6",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
