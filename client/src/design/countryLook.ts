import type { Country } from "../gen/protos/game_pb";
import { useRoom } from "../room/context";

/** Paths to be stroked on a square of 24, which join up when it is repeated. */
const PATTERNS = [
  "M-6 6 6-6M0 24 24 0M18 30 30 18", // stripes
  "M-12 6q6-8 12 0t12 0 12 0M-12 18q6-8 12 0t12 0 12 0", // waves
  "M12 0 24 12 12 24 0 12z", // lattice
  "M6 5a1 1 0 1 0 .01 0M18 17a1 1 0 1 0 .01 0", // dots
  "M0 12a12 12 0 0 0 24 0M-12 0a12 12 0 0 0 24 0 12 12 0 0 0 24 0", // scales
  "M0 10 12 2l12 8M0 22l12-8 12 8", // chevrons
  "M6 2v8M2 6h8M18 14v8M14 18h8", // crosses
  "M0 18h6V6h12v12h6", // battlements
];

/** In the order in which they are given out, each far from those before it. */
const HUES = [354, 215, 150, 280, 22, 188, 325, 95, 245, 42, 168, 302];
const LEAST_HUE_GAP = 14;

export interface CountryLook {
  hue: number;
  pattern: string;
}

const hueGap = (one: number, other: number) => 180 - Math.abs((Math.abs(one - other) % 360) - 180);

/** A country has its stamp's hue unless an earlier table has it. No two share both hue and pattern. */
export function looksOf(countries: Pick<Country, "id" | "edition">[]): Map<string, CountryLook> {
  const looks = new Map<string, CountryLook>();
  for (const [place, { id, edition }] of countries.entries()) {
    const alike = (hue: number) =>
      [...looks.values()].filter((look) => hueGap(look.hue, hue) < LEAST_HUE_GAP);
    const wanted = edition?.stamp ? [edition.stamp.hue, ...HUES] : HUES;
    const hue = wanted.reduce((best, next) => (alike(next).length < alike(best).length ? next : best));
    const turn = place % PATTERNS.length;
    const inTurn = [...PATTERNS.slice(turn), ...PATTERNS.slice(0, turn)];
    const pattern = inTurn.find((each) => !alike(hue).some((look) => look.pattern === each)) ?? "";
    looks.set(id, { hue, pattern });
  }
  return looks;
}

const LOOKS = new WeakMap<Country[], Map<string, CountryLook>>();

export function lookOf(countries: Country[], country: string): CountryLook {
  const looks = LOOKS.get(countries) ?? looksOf(countries);
  LOOKS.set(countries, looks);
  return looks.get(country) ?? { hue: 215, pattern: "" };
}

/** For an element of the class `country`. */
export function styleOf({ hue, pattern }: CountryLook): Record<string, string> {
  const tile = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path d='${pattern}' fill='none' stroke='black' stroke-width='3'/></svg>`;
  return {
    "--hue": String(hue),
    // Yellows and greens look lighter, and must be darker for white to be read on them.
    "--depth": hue > 30 && hue < 200 ? "26%" : hue > 10 && hue < 220 ? "35%" : "41%",
    "--pattern": `url("data:image/svg+xml,${encodeURIComponent(tile)}")`,
  };
}

export function useCountryLook(country: string): Record<string, string> {
  return styleOf(lookOf(useRoom().countries, country));
}
