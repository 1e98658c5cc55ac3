/** About as many changes as a lap brings. */
const KEPT = 12;

/** A player's latest worths, oldest first, with one more. */
export function withWorth(worths: number[], worth: number): number[] {
  return worths.at(-1) === worth ? worths : [...worths, worth].slice(-KEPT);
}

export function changeOver(worths: number[]): number {
  return (worths.at(-1) ?? 0) - (worths[0] ?? 0);
}

/** The points of a line across a box. A change of less than a tenth does not fill its height. */
export function trendLine(worths: number[], width: number, height: number): string {
  const [least, most] = [Math.min(...worths), Math.max(...worths)];
  const span = Math.max(most - least, most / 10, 1);
  const drawn = worths.length > 1 ? worths : [least, least];
  const point = (worth: number, place: number) => [
    (place * width) / (drawn.length - 1),
    height * (0.5 - (worth - (least + most) / 2) / span),
  ];
  return drawn.map((worth, place) => point(worth, place).map(Math.round).join()).join(" ");
}
