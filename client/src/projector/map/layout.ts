import { range } from "d3-array";
import { curveBasisClosed, lineRadial } from "d3-shape";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface MapLayout {
  /** Every country has the same size. */
  size: Size;
  centres: Point[];
}

/** A country is this much wider than it is high. */
const SHAPE = 1.3;

/** The share of its cell that a country fills. */
const FILL = 0.9;

/** Lays `count` countries out in rows, as large as the area allows. */
export function layOutCountries(count: number, area: Size): MapLayout {
  const widthIn = (rows: number) =>
    Math.min(area.width / Math.ceil(count / rows), (area.height / rows) * SHAPE);
  let rows = 1;
  for (let tried = 2; tried <= count; tried++) if (widthIn(tried) > widthIn(rows)) rows = tried;

  const width = widthIn(rows) * FILL;
  const height = width / SHAPE;
  const slack = Math.min(area.height / rows - height, height / 2);
  const centres = Array.from({ length: rows }, (_, row) => {
    const inRow = Math.ceil(((row + 1) * count) / rows) - Math.ceil((row * count) / rows);
    // Neighbours lie a little above and below each other, or the world would look like a spreadsheet.
    return Array.from({ length: inRow }, (_, place) => ({
      x: ((place + 0.5) * area.width) / inRow,
      y: ((row + 0.5) * area.height) / rows + (inRow > 1 ? (place % 2 ? 0.4 : -0.4) * slack : 0),
    }));
  });
  return { size: { width, height }, centres: centres.flat() };
}

/** An SVG path that bends to the traveller's left, so that there and back are two lines. */
export function route(from: Point, to: Point, area: Size): string {
  const within = (value: number, most: number) => Math.min(Math.max(value, 0), most);
  const x = within((from.x + to.x) / 2 + (to.y - from.y) * 0.35, area.width);
  const y = within((from.y + to.y) / 2 - (to.x - from.x) * 0.35, area.height);
  return `M ${from.x} ${from.y} Q ${x} ${y} ${to.x} ${to.y}`;
}

const OUTLINE_POINTS = 16;

/** An SVG path round the origin, in a square of 100. The same `seed` always gives the same outline. */
export function outlineOf(seed: number): string {
  const points = range(OUTLINE_POINTS).map((point): [number, number] => {
    const angle = (2 * Math.PI * point) / OUTLINE_POINTS;
    const chance = Math.abs(Math.sin(seed * 78.233 + point * 12.9898) * 43758.5453) % 1;
    // Fuller at the corners than a circle is, to leave room for a name.
    return [angle, 42 + 9 * chance + 5 * Math.sin(2 * angle) ** 2];
  });
  return lineRadial().curve(curveBasisClosed)(points) ?? "";
}
