import { quantileSorted } from "d3-array";

/** What several charts, and the worksheet's questions, read from a debrief. */

import { greatest, rollups, sum } from "d3-array";
import type { Debrief, Shock, Timeline, WorthChange } from "../../gen/protos/debrief_pb";
import type { Flow } from "../plots/FlowGrid";

/** A debrief of a game that has started. */
export type Figures = Debrief & { timeline: Timeline };

export const hasBegun = (debrief: Debrief): debrief is Figures => Boolean(debrief.timeline?.seqs.length);

export interface ChartProps {
  figures: Figures;
}

export const isNationalization = ({ kind }: Shock) => kind === "nationalization";
export const gainOf = ({ before, after }: WorthChange) => after - before;

/** The one that moved most wealth. */
export function largestShock(shocks: Shock[]): Shock | undefined {
  return greatest(shocks, ({ players }) => sum(players, (change) => Math.abs(gainOf(change))));
}

export interface Gain {
  id: string;
  gain: number;
  /** What there was before the first of the shocks. */
  before: number;
  /** Of the shock that mattered most to them. */
  seq: number;
}

/** Over all these shocks together, from greatest gain to greatest loss. */
export function gains(shocks: Shock[], of: "players" | "countries" | "countryTotals"): Gain[] {
  const changes = shocks.flatMap((shock) => shock[of].map((change) => ({ change, seq: shock.seq })));
  const totals = rollups(
    changes,
    (own) => ({
      gain: sum(own, ({ change }) => gainOf(change)),
      before: own[0]?.change.before ?? 0,
      seq: greatest(own, ({ change }) => Math.abs(gainOf(change)))?.seq ?? 0,
    }),
    ({ change }) => change.id,
  );
  return totals.map(([id, total]) => ({ id, ...total })).sort((one, other) => other.gain - one.gain);
}

export function largestFirst<T extends { amount: number }>(items: T[]): T[] {
  return [...items].sort((one, other) => other.amount - one.amount);
}

export function rentsAbroad({ rents }: Debrief): Flow[] {
  return largestFirst(rents.filter(({ fromCountry, toCountry }) => fromCountry !== toCountry));
}

/** The share of everything that the poorest `part` of the players hold, read off the curve. */
export function lorenzAt(curve: number[], part: number): number {
  return quantileSorted(curve, part) ?? 0;
}
