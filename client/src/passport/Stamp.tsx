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

const HUES = [354, 215, 150, 280, 22, 188];

export interface StampData {
  /** The country's place in the room's list, which chooses whatever its design leaves open. */
  table: number;
  design?: Partial<Design>;
  name: string;
  caption: string;
  /** From 1. The seal of a citizen has none. */
  number?: number;
}

export const hueOf = ({ table, design }: StampData) => design?.hue ?? HUES[table % HUES.length] ?? 0;

function outlineOf({ table, design }: StampData): string | undefined {
  const outlines = Object.entries(OUTLINES);
  return (outlines.find(([name]) => name === design?.outline) ?? outlines[table % outlines.length])?.[1];
}

/** The largest type, up to `most`, in which a line fits `width`. Bold capitals are about this wide. */
export const typeSize = (text: string, width: number, most: number) =>
  Math.min(most, width / (0.72 * breadthOf(text)));

/** In the current colour, around the origin, on a square of 128. */
export function StampShape(stampData: StampData) {
  const { table, design, name, caption, number } = stampData;
  const outline = number ? outlineOf(stampData) : SEAL;
  const emblem = number ? [design?.emblem, EMBLEMS[(table + number) % EMBLEMS.length]].find(Boolean) : STAR;
  // No officer stamps straight, but a stamp must lie the same way every time that it is shown.
  const tilt = ((table * 7 + (number ?? 0) * 17 + 5) % 27) - 13;
  return (
    <g transform={`rotate(${tilt})`} fill="none" stroke="currentColor" stroke-linejoin="round">
      <path d={outline} stroke-width="3.2" stroke-dasharray="83 1.5 41 1 120 2" />
      <path d={outline} transform="scale(.89)" stroke-width="1" />
      <path
        d={emblem}
        transform="translate(0 -23) scale(.9)"
        stroke-width="1.8"
        fill={number ? "none" : "currentColor"}
      />
      <path d="M-38-10h76M-38 11h76" stroke-width="1.2" />
      <g fill="currentColor" stroke="none" font-family="system-ui, sans-serif" text-anchor="middle">
        <text y="1" dominant-baseline="middle" font-weight="800" font-size={typeSize(name, 82, 13)}>
          {name.toLocaleUpperCase()}
        </text>
        <text y="25" font-weight="700" font-size={typeSize(caption, 72, 11)}>
          {caption}
        </text>
      </g>
    </g>
  );
}

export function Stamp({ stampData, fresh }: { stampData: StampData; fresh?: boolean }) {
  return (
    <svg
      class={fresh ? "stamp fresh" : "stamp"}
      style={{ "--hue": String(hueOf(stampData)) }}
      viewBox="-64 -64 128 128"
      aria-hidden="true"
    >
      <StampShape {...stampData} />
    </svg>
  );
}
