import { expect, test } from "vitest";
import { byGroup } from "./groups";

test("a wallet keeps each group together, with the streets first", () => {
  const squares = ["brown", "railroad", "brown", "red", "utility", "red", "railroad"].map((group) => ({
    group,
    kind: ["railroad", "utility"].includes(group) ? group : "street",
  }));
  const deeds = [6, 5, 4, 1, 3, 0].map((square) => ({ square }));
  const sorted = byGroup(deeds, squares).map((group) => group.map(({ square }) => square));
  expect(sorted).toEqual([[0], [3, 5], [1, 6], [4]]);
});
