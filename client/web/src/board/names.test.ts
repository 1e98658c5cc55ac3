import { expect, test } from "vitest";
import { shortName } from "./names";

test("a street is known by the word that others do not share", () => {
  const names = ["Avenue Foch", "Avenue Mozart", "Rue de la Paix", "Goethestraße", "Elm"];
  expect(names.map((name) => shortName(name, names))).toEqual(["Foch", "Mozart", "Paix", "Goethe", "Elm"]);
});
