import type { Choices } from "../debrief/choices";
import type { ShownChart } from "../gen/protos/lessons_pb";

type Shown = Omit<ShownChart, "$typeName" | "$unknown">;

/** A player who is picked out travels as a place in the `ranking`, so that no event ties a rank to an id. */
export function shownOf(
  { chart = "", by = "", shock = "", pick = "", figures }: Choices,
  ranking: string[],
): Shown {
  const place = ranking.indexOf(pick) + 1;
  const poll = chart === "answers" ? Number(pick) : 0;
  return { chart, by, shock, country: place || poll ? "" : pick, place, poll, figures: Boolean(figures) };
}

export function choicesOf(
  { chart, by, shock, country, place, poll, figures }: Shown,
  ranking: string[],
): Choices {
  const pick = poll ? String(poll) : (ranking[place - 1] ?? country);
  return { chart, by, shock, pick, figures: figures ? "yes" : "" };
}
