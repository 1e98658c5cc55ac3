export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Its point is its middle. */
export type Box = Point & Size;

export const distance = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);

export function sharedArea(one: Box, other: Box): number {
  const shared = (at: keyof Point, side: keyof Size) =>
    Math.min(one[side], other[side], (one[side] + other[side]) / 2 - Math.abs(one[at] - other[at]));
  return Math.max(shared("x", "width"), 0) * Math.max(shared("y", "height"), 0);
}

export const grown = (box: Box, by: number): Box => ({
  ...box,
  width: box.width + 2 * by,
  height: box.height + 2 * by,
});

export const squareAt = ({ x, y }: Point, side: number): Box => ({ x, y, width: side, height: side });

export function nearestIn({ x, y, width, height }: Box, to: Point): Point {
  const within = (value: number, middle: number, side: number) =>
    Math.min(Math.max(value, middle - side / 2), middle + side / 2);
  return { x: within(to.x, x, width), y: within(to.y, y, height) };
}

export function linesCross([a, b]: [Point, Point], [c, d]: [Point, Point]): boolean {
  const side = (from: Point, to: Point, point: Point) =>
    (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

export function lineCrosses(line: [Point, Point], { x, y, width, height }: Box): boolean {
  return [width / 2, -width / 2].some((across) =>
    linesCross(line, [
      { x: x - across, y: y - height / 2 },
      { x: x + across, y: y + height / 2 },
    ]),
  );
}
