import type { ComponentType } from "preact";
import { AnswersChart, shownAnswers } from "../answers/AnswersChart";
import { ComparisonChart } from "../comparison/ComparisonChart";
import { GainsChart } from "../market/GainsChart";
import { everFloating, everPegged } from "../market/marketFigures";
import { PricesChart } from "../market/PricesChart";
import { ReservesChart } from "../market/ReservesChart";
import { BalanceOfPaymentsChart } from "./BalanceOfPaymentsChart";
import { isNationalization, rentsAbroad, type ChartProps, type Figures } from "./figures";
import { GiniChart } from "./GiniChart";
import { IncomeChart } from "./IncomeChart";
import { JourneysChart } from "./JourneysChart";
import {
  ForeignOwnershipChart,
  NetWorthByCountryChart,
  NetWorthByPlayerChart,
} from "./NetWorthAndOwnershipCharts";
import { RentFlowsChart } from "./RentFlowsChart";
import { NationalizationsChart, RateChangesChart } from "./ShockCharts";

export const CHARTS = {
  rates: RateChangesChart,
  nationalization: NationalizationsChart,
  inequality: GiniChart,
  players: NetWorthByPlayerChart,
  countries: NetWorthByCountryChart,
  rents: RentFlowsChart,
  journeys: JourneysChart,
  ownership: ForeignOwnershipChart,
  payments: BalanceOfPaymentsChart,
  income: IncomeChart,
  market_reserves: ReservesChart,
  market_prices: PricesChart,
  market_gains: GainsChart,
  comparison: ComparisonChart,
  answers: AnswersChart,
} satisfies Record<string, ComponentType<ChartProps>>;

export type ChartId = keyof typeof CHARTS;
export type OpeningId = Exclude<
  ChartId,
  "countries" | "journeys" | "payments" | "comparison" | "answers" | (typeof OF_MARKET)[number]
>;

const OF_MARKET = ["market_reserves", "market_prices", "market_gains"] as const;

/** The three charts that a debrief opens on, and the others that this game has anything for. */
export function chartsFor(figures: Figures, isServed = false): { opening: OpeningId[]; further: ChartId[] } {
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
    market_reserves: everPegged(figures).length > 0,
    market_prices: everFloating(figures).length > 0,
    market_gains: figures.market !== undefined,
    comparison: isServed,
    answers: shownAnswers(figures).length > 0,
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

/** The lesson's charts, as far as this game has anything for them, or else the market's and the usual ones. */
export function orderOf(figures: Figures): ChartId[] {
  const { opening, further } = chartsFor(figures);
  const ordered = figures.order.flatMap((id) => [...opening, ...further].filter((had) => had === id));
  if (ordered.length > 0) return ordered;
  const ofMarket: ChartId[] = OF_MARKET.filter((id) => further.includes(id));
  return [...ofMarket, ...opening.slice(ofMarket.length)];
}

export function chartNamed(name: string | undefined): ChartId | undefined {
  return (Object.keys(CHARTS) as ChartId[]).find((id) => id === name);
}
