// Natural Earth's coasts, and which of its countries a table stands for.

import { geoArea, geoCentroid, geoContains } from "d3-geo";
import type { MultiPolygon, Polygon } from "geojson";
import { feature } from "topojson-client";
import type { GeometryCollection, Topology } from "topojson-specification";
import source from "world-atlas/countries-110m.json?raw";

export type Place = [longitude: number, latitude: number];

export interface Territory {
  whole: MultiPolygon;
  /** Without islands and parts overseas, which would pull the frame far away. */
  mainland: Polygon;
  pin: Place;
}

type Atlas = Topology<Record<"countries" | "land", GeometryCollection<{ name: string }>>>;
const atlas = JSON.parse(source) as Atlas;

const partsOf = (name: "countries" | "land") =>
  feature(atlas, atlas.objects[name]).features.map(({ geometry, properties }) => {
    const shape = geometry as Polygon | MultiPolygon;
    const parts = shape.type === "Polygon" ? [shape.coordinates] : shape.coordinates;
    return {
      name: properties.name,
      parts: parts.map((coordinates): Polygon => ({ type: "Polygon", coordinates })),
    };
  });

const joined = (parts: Polygon[]): MultiPolygon => ({
  type: "MultiPolygon",
  coordinates: parts.map(({ coordinates }) => coordinates),
});

/** Without Antarctica, which the projection would make endless. */
export const LAND = joined(
  partsOf("land").flatMap(({ parts }) => parts.filter((part) => geoCentroid(part)[1] > -60)),
);
const COUNTRIES = partsOf("countries");

/** Where Natural Earth and the browsers spell a country differently. */
const SPELLINGS: Record<string, string> = {
  BA: "Bosnia and Herz.",
  CD: "Dem. Rep. Congo",
  CF: "Central African Rep.",
  CG: "Congo",
  CI: "Côte d'Ivoire",
  CZ: "Czechia",
  DO: "Dominican Rep.",
  GQ: "Eq. Guinea",
  MK: "Macedonia",
  MM: "Myanmar",
  PS: "Palestine",
  SB: "Solomon Is.",
  SS: "S. Sudan",
  SZ: "eSwatini",
  TR: "Turkey",
  TT: "Trinidad and Tobago",
  US: "United States of America",
};

/** The middle of these lies far from their boards' streets, or in the sea. */
const PINS: Record<string, Place> = {
  CA: [-85, 51],
  JP: [139, 36.3],
  NO: [9, 61],
  RU: [40, 56],
  US: [-88, 38],
};

/** This atlas counts Crimea to Russia, which the United Nations do not. */
const CRIMEA: Place = [34.2, 45.2];

const FIRST_FLAG_LETTER = 0x1f1e6;

/** By an edition's flag, so that a facilitator's own board of a real country finds its place too. */
export function territoryOf(flag: string): Territory | undefined {
  if (!/^\p{Regional_Indicator}{2}$/u.test(flag)) return undefined;
  const code = Array.from(flag, (sign) =>
    String.fromCharCode((sign.codePointAt(0) ?? 0) - FIRST_FLAG_LETTER + 65),
  ).join("");
  const name = SPELLINGS[code] ?? new Intl.DisplayNames("en", { type: "region" }).of(code);
  const parts = (COUNTRIES.find((country) => country.name === name)?.parts ?? [])
    .filter((part) => code !== "RU" || !geoContains(part, CRIMEA))
    .sort((one, other) => geoArea(other) - geoArea(one));
  const [mainland] = parts;
  return mainland && code !== "AQ"
    ? { whole: joined(parts), mainland, pin: PINS[code] ?? geoCentroid(mainland) }
    : undefined;
}
