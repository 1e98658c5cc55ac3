import { greatest, sum } from "d3-array";
import type { Facts } from "../i18n/translator";
import type { OpeningId } from "./charts/chartList";
import {
  gains,
  isNationalization,
  largestShock,
  lorenzAt,
  rentsAbroad,
  type Figures,
} from "./charts/figures";
import type { Numbers } from "./numbers";

/** This class's own figures, for the worksheet's two questions on each chart. */
export const FACTS: Record<OpeningId, (figures: Figures, numbers: Numbers) => Facts> = {
  rates({ shocks }, { amount, percent }) {
    const shock = largestShock(shocks.filter((each) => !isNationalization(each)));
    const { countries = [], country = "", currencyChange = 0 } = shock ?? {};
    const hit = greatest(countries, ({ before, after }) => Math.abs(after - before));
    return {
      country,
      percent: percent(currencyChange, "+"),
      hit: hit?.id,
      before: amount(hit?.before ?? 0),
      after: amount(hit?.after ?? 0),
    };
  },

  nationalization({ shocks }, { amount }) {
    const changes = gains(shocks.filter(isNationalization), "players").map(({ gain }) => gain);
    const total = (sign: number) => amount(sum(changes, (change) => Math.max(sign * change, 0)));
    return { gain: total(1), loss: total(-1) };
  },

  inequality: ({ timeline: { gini, lastLorenz } }, { decimal, percent }) => ({
    first: decimal(gini[0] ?? 0),
    last: decimal(gini.at(-1) ?? 0),
    share: percent(lorenzAt(lastLorenz, 0.5)),
  }),

  rents(figures, { amount }) {
    const [largest] = rentsAbroad(figures);
    return { from: largest?.fromCountry, to: largest?.toCountry, amount: amount(largest?.amount ?? 0) };
  },

  ownership({ timeline }, { percent }) {
    const most = greatest(timeline.foreignShares, ({ values }) => values.at(-1));
    return { country: most?.id, share: percent(most?.values.at(-1) ?? 0) };
  },

  income: ({ income }, { amount }) => ({
    total: amount(sum(income, (line) => line.amount)),
    rent: amount(income.find(({ kind }) => kind === "rent")?.amount ?? 0),
  }),

  players({ timeline }, { amount }) {
    const worths = timeline.players.map(({ values }) => values.at(-1) ?? 0);
    return { most: amount(Math.max(...worths)), least: amount(Math.min(...worths)) };
  },
};
