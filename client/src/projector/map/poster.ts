// Everything on the map that depends only on the countries in play and the room that there is.

import { cross, range, sum } from "d3-array";
import { geoAzimuthalEqualArea, geoCentroid, geoGraticule, geoPath } from "d3-geo";
import { LAND, territoryOf, type Territory } from "./atlas";
import { frame, projected } from "./framing";
import { distance, grown, sharedArea, squareAt, type Box, type Point, type Size } from "./geometry";
import { bestSpot, placeLabels } from "./placing";

export interface Site {
  /** An SVG path. */
  outline: string;
  pin: Point;
  /** The circle of water round a repeated or an invented country. */
  island?: Box;
  label: Box;
}

export interface Poster {
  /** SVG paths. */
  land: string;
  graticule: string;
  /** In the order of the flags. */
  sites: Site[];
  compass?: Box;
  /** In pixels. A label is `LABEL` times as large. */
  unit: number;
}

const LABEL = { width: 9.6, height: 4.5 };
const ISLAND = 3.7;
const COMPASS = 4.4;
/** The share of the map that labels may take. */
const LABELLED = 0.25;
/** How wide a label may be: as a share of the map, or in pixels on a small one. */
const WIDEST = { share: 0.19, onAPhone: 110 };

/** `flags` are the editions' emoji. The first table with a real country's flag gets that country. */
export function drawPoster(flags: string[], area: Size): Poster {
  const territories = flags.map(territoryOf);
  const isFirst = (index: number) => flags.indexOf(flags[index] ?? "") === index;
  const real = territories.map((territory, index) => (isFirst(index) ? territory : undefined));
  const share = (LABELLED * area.width * area.height) / Math.max(flags.length, 7.6);
  const widest = Math.max(area.width * WIDEST.share, WIDEST.onAPhone);
  const largest = Math.min(Math.sqrt(share / (LABEL.width * LABEL.height)), widest / LABEL.width);

  const projection = frame(
    real.filter((territory) => territory !== undefined),
    area,
  );
  const path = geoPath(projection).digits(1);
  const land = path(LAND) ?? "";
  const dryness = drynessOf(land);
  const lit = real.map(
    (territory) =>
      territory && {
        outline: path(territory.whole) ?? "",
        pin: projected(projection, territory.pin),
        extent: path.area(territory.mainland),
      },
  );
  const spared = lit.flatMap((country) =>
    country ? { ...country, covers: drynessOf(country.outline) } : [],
  );
  const litness = drynessOf(spared.map(({ outline }) => outline).join(""));
  /** In whole countries, so that a label rather lies on a large one than on a small one. */
  const hidden = (box: Box) =>
    litness(box) &&
    sum(spared, ({ covers, extent }) => Math.min((covers(box) * box.width * box.height) / extent, 1));

  function sitesAt(unit: number): Site[] | undefined {
    const [size, gap] = [{ width: LABEL.width * unit, height: LABEL.height * unit }, unit * 0.3];
    const pins = spared.map(({ pin }) => squareAt(pin, 1.4 * unit));
    const labels = placeLabels({ area, size, gap, pins, hidden });
    if (!labels) return undefined;
    const taken = [...pins, ...labels];
    const sites = lit.flatMap((country, index) => {
      const label = country ? labels.shift() : undefined;
      if (country && label) return { outline: country.outline, pin: country.pin, label };
      // An island has its label at its side, so that nobody takes it for a neighbour's.
      const side = ISLAND * unit;
      const both = openWater({ ...size, width: size.width + side }, gap, taken);
      if (!both) return [];
      taken.push(both);
      const island = squareAt({ x: both.x - size.width / 2, y: both.y - (size.height - side) / 2 }, side);
      const outline = islandOf(territories[index], island, index);
      return { outline, island, pin: island, label: { ...size, x: both.x + side / 2, y: both.y } };
    });
    return sites.length === flags.length ? sites : undefined;
  }

  function openWater(size: Size, gap: number, taken: Box[]): Box | undefined {
    return bestSpot(size, area, gap, taken, (spot) => {
      const isCramped = taken.some((other) => sharedArea(grown(spot, 3 * gap), other) > 0);
      const offCentre = distance(spot, { x: area.width / 2, y: area.height / 2 }) / area.width;
      return dryness(spot) + 4 * hidden(spot) + Number(isCramped) / 4 + offCentre / 4;
    });
  }

  const graticule = path(geoGraticule().step([15, 10])()) ?? "";
  for (let unit = largest; unit > 1; unit *= 0.92) {
    const sites = sitesAt(unit);
    if (!sites) continue;
    const taken = sites.flatMap(({ label, pin, island }) => [label, island ?? squareAt(pin, unit)]);
    const compass = bestSpot(
      squareAt({ x: 0, y: 0 }, COMPASS * unit),
      area,
      unit * 0.8,
      taken,
      (spot) =>
        dryness(grown(spot, unit / 2)) * area.height * 9 - spot.y + Math.abs(spot.x - area.width / 3) / 4,
    );
    return { land, graticule, sites, unit, compass: compass && dryness(compass) === 0 ? compass : undefined };
  }
  return { land, graticule, sites: [], unit: 0 };
}

/** How much of a box is land, from 0 to 1. It counts the coasts to the left of some points in it. */
function drynessOf(land: string): (box: Box) => number {
  const edges = land.split("M").flatMap((ring) => {
    const points = Array.from(ring.matchAll(/(-?[\d.]+),(-?[\d.]+)/g), ([, x, y]) => ({
      x: Number(x),
      y: Number(y),
    }));
    return points.map((from, index) => ({ from, to: points.at(index - 1) ?? from }));
  });
  const coasts = new Map<number, number[]>();
  function isDry(x: number, y: number): boolean {
    const met =
      coasts.get(y) ??
      edges
        .filter(({ from, to }) => from.y < y !== to.y < y)
        .map(({ from, to }) => from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y));
    coasts.set(y, met);
    return met.filter((coast) => coast < x).length % 2 === 1;
  }
  const samples = cross([-0.48, -0.24, 0, 0.24, 0.48], [-0.45, 0, 0.45]);
  return ({ x, y, width, height }) =>
    sum(samples, ([across, down]) => Number(isDry(x + across * width, y + down * height))) / samples.length;
}

const CORNERS = 15;

/** A repeated country is its own likeness. An invented one has a coast that follows from `seed`. */
function islandOf(territory: Territory | undefined, { x, y, width }: Box, seed: number): string {
  const reach = width * 0.34;
  if (territory) {
    const [east, north] = geoCentroid(territory.mainland);
    const likeness = geoAzimuthalEqualArea()
      .rotate([-east, -north])
      .fitExtent(
        [
          [x - reach, y - reach],
          [x + reach, y + reach],
        ],
        territory.mainland,
      );
    return geoPath(likeness).digits(1)(territory.mainland) ?? "";
  }
  const corners = range(CORNERS).map((corner) => {
    const angle = (2 * Math.PI * corner) / CORNERS;
    const radius =
      reach * (0.88 + 0.2 * Math.sin(seed * 7 + angle * 3) + 0.12 * Math.sin(seed + corner ** 2));
    return `${x + radius * Math.cos(angle)},${y + radius * Math.sin(angle)}`;
  });
  return `M${corners.join("L")}Z`;
}
