import type { ComponentType } from "preact";
import { isNationalization, rentsAbroad, type ChartProps, type Figures } from "./figures";
import { Income } from "./Income";
import { Inequality } from "./Inequality";
import { Journeys } from "./Journeys";
import { ForeignOwnership, WorthByCountry, WorthByPlayer } from "./OverTime";
import { Payments } from "./Payments";
import { Rents } from "./Rents";
import { Nationalizations, RateChanges } from "./Shocks";

export const CHARTS = {
  rates: RateChanges,
  nationalization: Nationalizations,
  inequality: Inequality,
  players: WorthByPlayer,
  countries: WorthByCountry,
  rents: Rents,
  journeys: Journeys,
  ownership: ForeignOwnership,
  payments: Payments,
  income: Income,
} satisfies Record<string, ComponentType<ChartProps>>;

export type ChartId = keyof typeof CHARTS;
export type OpeningId = Exclude<ChartId, "countries" | "journeys" | "payments">;

/** The three charts that a debrief opens on, and the others that this game has anything for. */
export function programme(figures: Figures): { opening: OpeningId[]; further: ChartId[] } {
  const international = figures.payments.length > 1;
  const has: Record<ChartId, boolean> = {
    rates: !figures.shocks.every(isNationalization),
    nationalization: figures.shocks.some(isNationalization),
    inequality: true,
    players: true,
    countries: international,
    rents: international,
    journeys: international,
    ownership: international,
    payments: international,
    income: true,
  };
  const hasForeignOwners = figures.timeline.foreignShares.some(({ values }) => values.some(Boolean));
  const opening: OpeningId[] = [
    has.rates ? "rates" : rentsAbroad(figures).length > 0 ? "rents" : "income",
    has.nationalization ? "nationalization" : hasForeignOwners ? "ownership" : "players",
    "inequality",
  ];
  const all = Object.keys(CHARTS) as ChartId[];
  return { opening, further: all.filter((id) => has[id] && !opening.some((first) => first === id)) };
}
