import { expect, test } from "vitest";
import { choicesOf, shownOf } from "./shownChart";

const RANKING = ["p7", "place-2", "place-3"];

test.each([
  ["players", "p7"],
  ["players", "place-3"],
  ["payments", "de"],
  ["answers", "4"],
  ["rates", ""],
])("the projector picks out on %s what the presenter does: %s", (chart, pick) => {
  const choices = { chart, by: "players", shock: "12", pick, figures: "yes" };
  const shown = shownOf(choices, RANKING);
  expect(choicesOf(shown, RANKING)).toEqual(choices);
  expect(JSON.stringify(shown)).not.toContain("p7");
});
