// Which part of the world is shown, and how it is flattened.

import { greatest, max, mean, min, pairs } from "d3-array";
import { geoProjection, type GeoProjection } from "d3-geo";
import type { Place, Territory } from "./atlas";
import { distance, type Point, type Size } from "./geometry";

const RADIANS = Math.PI / 180;
const LAST_LATITUDE = 84 * RADIANS;
/** In degrees round its pin. A larger country may run off the poster. */
const REACH = { east: 20, north: 11 };
/** The coasts are too coarse for a closer look than this many degrees. */
const LEAST_SPAN = 17;
const MARGIN = { across: 0.09, down: 0.15, shift: 0.065 };
const TILTS = [0, 0.25, -0.25, 0.5, -0.5];
const WHOLE_WORLD: Place[] = [
  [-110, 55],
  [0, 0],
  [120, -30],
];

const stretched = (latitude: number) =>
  Math.asinh(Math.tan(Math.min(Math.max(latitude, -LAST_LATITUDE), LAST_LATITUDE)));

/**
 * Mercator's map, drawn ever larger toward the east for a positive `tilt`. The complex exponential does that and
 * keeps every shape, so western Europe can be large while the United States are still in sight.
 */
function tiltedMercator(tilt: number, [longitude, latitude]: Place): GeoProjection {
  return geoProjection((east, north) => {
    const up = stretched(north) - stretched(latitude * RADIANS);
    if (tilt === 0) return [east, up];
    const radius = Math.exp(tilt * east) / tilt;
    return [radius * Math.cos(tilt * up), radius * Math.sin(tilt * up)];
  }).rotate([-longitude, 0]);
}

/** Opposite the widest gap between them, which is where the map is cut. */
function middleOf(places: Place[]): Place {
  const longitudes = places.map(([longitude]) => longitude).sort((one, other) => one - other);
  const round = [...longitudes, (longitudes[0] ?? 0) + 360];
  const [west = 0, east = 0] = greatest(pairs(round), ([one, other]) => other - one) ?? [];
  return [(west + east) / 2 - 180, mean(places, ([, latitude]) => latitude) ?? 0];
}

function inSight({ mainland, pin: [east, north] }: Territory): Place[] {
  const near = (value: number, middle: number, reach: number) =>
    Math.min(Math.max(value, middle - reach), middle + reach);
  return (mainland.coordinates[0] ?? []).map(([longitude = 0, latitude = 0]) => [
    near(longitude < east - 180 ? longitude + 360 : longitude, east, REACH.east),
    near(latitude, north, REACH.north),
  ]);
}

export function projected(projection: GeoProjection, place: Place): Point {
  const [x, y] = projection(place) ?? [0, 0];
  return { x, y };
}

/** Fills the area with these countries, and keeps the closest two as far apart as it can. */
export function frame(territories: Territory[], { width, height }: Size): GeoProjection {
  const pins = territories.map(({ pin }) => pin);
  const [east, north] = middleOf(pins.length > 0 ? pins : WHOLE_WORLD);
  const coordinates = pins.length > 0 ? territories.flatMap(inSight) : [...WHOLE_WORLD];
  coordinates.push([east, north - LEAST_SPAN / 2], [east, north + LEAST_SPAN / 2]);

  // The crowded side needs room for labels.
  const marginFor = (tilt: number) => width * (MARGIN.across + Math.sign(tilt) * MARGIN.shift);
  // Across more than half the world, the far end would dwindle to nothing.
  const isWide = pins.some(([longitude]) => Math.cos((longitude - east) * RADIANS) < 0);
  const tried = (isWide ? [0] : TILTS).map((tilt) => {
    const projection = tiltedMercator(tilt, [east, north]).fitExtent(
      [
        [marginFor(-tilt), height * MARGIN.down],
        [width - marginFor(tilt), height * (1 - MARGIN.down)],
      ],
      { type: "MultiPoint", coordinates },
    );
    const points = pins.map((pin) => projected(projection, pin));
    const gaps = points.flatMap((one, index) => points.slice(index + 1).map((other) => distance(one, other)));
    // A tilt must earn its keep, and among neighbours it has nothing to give.
    const isCrowded = (min(gaps) ?? 0) < (max(gaps) ?? 0) / 6;
    return { projection, merit: tilt && !isCrowded ? -1 : (min(gaps) ?? 0) * (1 - Math.abs(tilt) * 0.2) };
  });
  return (greatest(tried, ({ merit }) => merit)?.projection ?? tiltedMercator(0, [east, north])).clipExtent([
    [-width, -height],
    [2 * width, 2 * height],
  ]);
}
