import type { Choices } from "../debrief/choices";
import type { ShownChart } from "../gen/protos/lessons_pb";

type Shown = Omit<ShownChart, "$typeName" | "$unknown">;

/** A player who is picked out travels as a place in the `ranking`, so that no event ties a rank to an id. */
export function shownOf({ chart = "", by = "", shock = "", pick = "", figures }: Choices, ranking: string[]) {
  const place = ranking.indexOf(pick) + 1;
  return { chart, by, shock, country: place ? "" : pick, place, figures: Boolean(figures) } satisfies Shown;
}

export function choicesOf({ chart, by, shock, country, place, figures }: Shown, ranking: string[]): Choices {
  return { chart, by, shock, pick: ranking[place - 1] ?? country, figures: figures ? "yes" : "" };
}
