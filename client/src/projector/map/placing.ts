// Where labels and islands go, so that none touches another.

import { cross, least, range, sort, sum } from "d3-array";
import {
  distance,
  grown,
  lineCrosses,
  linesCross,
  nearestIn,
  sharedArea,
  type Box,
  type Point,
  type Size,
} from "./geometry";

const STEPS = { across: 44, down: 26 };
const ORDERS = 12;

function spotsFor(size: Size, area: Size, gap: number): Box[] {
  const along = (steps: number, side: keyof Size) => {
    const free = area[side] - size[side] - 2 * gap;
    return free < 0 ? [] : range(steps + 1).map((step) => gap + size[side] / 2 + (free * step) / steps);
  };
  return cross(along(STEPS.across, "width"), along(STEPS.down, "height"), (x, y) => ({ ...size, x, y }));
}

const isClear = (spot: Box, taken: Box[], gap: number) => {
  const room = grown(spot, gap);
  return taken.every((box) => sharedArea(room, box) === 0);
};

/** The cheapest spot that keeps `gap` from all that is `taken` and from the edge, if there is one. */
export function bestSpot(size: Size, area: Size, gap: number, taken: Box[], cost: (spot: Box) => number) {
  return least(
    spotsFor(size, area, gap).filter((spot) => isClear(spot, taken, gap)),
    cost,
  );
}

interface Choice {
  pin: Box;
  spot: Box;
  cost: number;
}

interface Wishes {
  area: Size;
  size: Size;
  gap: number;
  /** What each label is tied to. No label touches one. */
  pins: Box[];
  /** How many countries a label there would hide. */
  hidden: (label: Box) => number;
}

/** A label for each pin, on a short string that crosses little. Nothing, if they do not all fit. */
export function placeLabels({ area, size, gap, pins, hidden }: Wishes): Box[] | undefined {
  const spots = spotsFor(size, area, gap).filter((spot) => isClear(spot, pins, gap));
  const hiding = new Map(spots.map((spot) => [spot, hidden(spot)]));
  const stringOf = (pin: Point, label: Box): [Point, Point] => [pin, nearestIn(label, pin)];

  function ownCost(pin: Box, spot: Box): number {
    const string = stringOf(pin, spot);
    const far = (distance(...string) + distance(pin, spot) / 4) / size.width;
    const passed = sum(pins, (other) => Number(other !== pin && lineCrosses(string, grown(other, gap))));
    return far + far ** 2 + passed + 2.5 * (hiding.get(spot) ?? 0);
  }

  function tangles({ pin, spot }: Choice, others: Choice[]): number {
    const string = stringOf(pin, spot);
    return sum(others, (other) => {
      const theirs = stringOf(other.pin, other.spot);
      const covers = Number(lineCrosses(string, other.spot)) + Number(lineCrosses(theirs, spot));
      return Number(linesCross(string, theirs)) + 2 * covers;
    });
  }

  const wishLists = pins.map((pin) =>
    spots
      .map((spot) => ({ pin, spot, cost: ownCost(pin, spot) }))
      .sort((one, other) => one.cost - other.cost),
  );

  function chooseInTurn(lists: Choice[][]): Choice[] | undefined {
    let chosen: Choice[] = [];
    for (const list of [...lists, ...lists]) {
      const others = chosen.filter(({ pin }) => pin !== list[0]?.pin);
      const taken = others.map(({ spot }) => spot);
      let best: Choice | undefined;
      for (const choice of list) {
        if (best && choice.cost >= best.cost) break;
        if (!isClear(choice.spot, taken, gap)) continue;
        const cost = choice.cost + tangles(choice, others);
        if (!best || cost < best.cost) best = { ...choice, cost };
      }
      if (!best) return undefined;
      chosen = [...others, best];
    }
    return chosen;
  }

  // Who chooses first matters, so several orders are tried: the same ones on every screen.
  const tried = range(ORDERS).map((order) =>
    chooseInTurn(sort(wishLists, (list) => Math.sin((order + 1) * (wishLists.indexOf(list) + 1) ** 2))),
  );
  const best = least(
    tried.filter((chosen) => chosen !== undefined),
    (chosen) => sum(chosen, ({ cost }) => cost),
  );
  return best && pins.flatMap((pin) => best.find((choice) => choice.pin === pin)?.spot ?? []);
}
