import { styleOf, type CountryLook } from "../design/countryLook";
import type { Stamp as Design } from "../gen/protos/game_pb";
import { breadthOf } from "../widgets/letters";

// A stamp is drawn with attributes alone, and asks no context, so that it can be copied into a saved picture.

const corners = (count: number, radius: (corner: number) => number, turn = 0) =>
  `M${Array.from({ length: count }, (_, corner) => {
    const angle = (2 * Math.PI * (corner + turn)) / count;
    return [Math.sin(angle), -Math.cos(angle)].map((part) => (part * radius(corner)).toFixed(1)).join(" ");
  }).join("L")}z`;

/** Each country has an outline of its own, as far as they go, and so is not told by its ink alone. */
const OUTLINES = {
  circle: "M0-54a54 54 0 1 0 .01 0z",
  card: "M-46-42h92a9 9 0 0 1 9 9v66a9 9 0 0 1-9 9h-92a9 9 0 0 1-9-9v-66a9 9 0 0 1 9-9z",
  octagon: corners(8, () => 57, 0.5),
  shield: "M0-54 51-40V12C51 36 24 50 0 56-24 50-51 36-51 12V-40z",
  hexagon: corners(6, () => 58, 0.5),
  arch: "M-53 44V-8C-53-66 53-66 53-8V44z",
  ticket: "M-42-44h84a13 13 0 0 0 13 13v62a13 13 0 0 0-13 13h-84a13 13 0 0 0-13-13v-62a13 13 0 0 0 13-13z",
};
const SEAL = corners(56, (corner) => (corner % 2 ? 53 : 58));

/** A locomotive, a ship, an aeroplane and a globe, by turns. */
const EMBLEMS = [
  "M-13 5V-8h9v6H6v-6h4v6h3V5zM-7 5a2.5 2.5 0 1 0 .01 0M7 5a2.5 2.5 0 1 0 .01 0",
  "M-14 2h28l-5 7H-9zM-7 2v-5H7v5M0-3v-6h4v6",
  "M0-11 2-3l11 6v2L2 2 1 7l4 3H-5l4-3-1-5-11 3V3l11-6z",
  "M0-10a10 10 0 1 0 .01 0M-10 0h20M0-10c-7 6-7 14 0 20 7-6 7-14 0-20",
];
const STAR = corners(10, (corner) => (corner % 2 ? 4.5 : 11));

export interface StampData {
  /** The country's place in the room's list, which chooses whatever its design leaves open. */
  table: number;
  design?: Partial<Design>;
  look: CountryLook;
  name: string;
  caption: string;
  /** From 1. The seal of a citizen has none. */
  number?: number;
}

/** Stamps of one country share a pattern on a page, which therefore has a colour of its own. */
const inkOf = ({ hue }: CountryLook) => `hsl(${hue}, 60%, 48%)`;

function outlineOf({ table, design }: StampData): string | undefined {
  const outlines = Object.entries(OUTLINES);
  return (outlines.find(([name]) => name === design?.outline) ?? outlines[table % outlines.length])?.[1];
}

/** How wide a letter of the signs' typeface is, on average. */
const LETTER_WIDTH = 0.53;

/** The largest type, up to `most`, in which a line fits `width`. A saved picture has another typeface to fit. */
export function fitted(text: string, width: number, most: number) {
  const size = Math.min(most, width / (LETTER_WIDTH * breadthOf(text)));
  return {
    "font-size": size,
    textLength: size * LETTER_WIDTH * breadthOf(text),
    lengthAdjust: "spacingAndGlyphs",
  };
}

/** In the current colour, around the origin, on a square of 128. */
export function StampShape(stampData: StampData) {
  const { table, design, look, name, caption, number } = stampData;
  const outline = number ? outlineOf(stampData) : SEAL;
  const emblem = number ? [design?.emblem, EMBLEMS[(table + number) % EMBLEMS.length]].find(Boolean) : STAR;
  // No officer stamps straight, but a stamp must lie the same way every time that it is shown.
  const tilt = ((table * 7 + (number ?? 0) * 17 + 5) % 27) - 13;
  return (
    <g transform={`rotate(${tilt})`} fill="none" stroke="currentColor" stroke-linejoin="round">
      <pattern id={`stamp-${table}`} viewBox="0 0 24 24" width="8" height="8" patternUnits="userSpaceOnUse">
        <path d={look.pattern} stroke={inkOf(look)} stroke-width="5" />
      </pattern>
      <path d={outline} transform="scale(.92)" stroke={`url(#stamp-${table})`} stroke-width="9" />
      <path d={outline} stroke-width="3.2" stroke-dasharray="83 1.5 41 1 120 2" />
      <path d={outline} transform="scale(.83)" stroke-width="1.4" />
      <path
        d={emblem}
        transform="translate(0 -23) scale(.85)"
        stroke-width="2"
        fill={number ? "none" : "currentColor"}
      />
      <path d="M-39-11h78M-39 12h78" stroke-width="1.4" />
      <g fill="currentColor" stroke="none" font-family="Oswald, system-ui, sans-serif" text-anchor="middle">
        <text y="1.5" dominant-baseline="middle" font-weight="700" {...fitted(name, 78, 17)}>
          {name.toLocaleUpperCase()}
        </text>
        <text y="25" font-weight="500" {...fitted(caption, 56, 11)}>
          {caption}
        </text>
      </g>
    </g>
  );
}

export function Stamp({ stampData, fresh }: { stampData: StampData; fresh?: boolean }) {
  return (
    <svg
      class={`stamp country ${fresh ? "fresh" : ""}`}
      style={styleOf(stampData.look)}
      viewBox="-64 -64 128 128"
      aria-hidden="true"
    >
      <StampShape {...stampData} />
    </svg>
  );
}
