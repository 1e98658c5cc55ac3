import { expect, test } from "vitest";
import { shortName } from "./names";

test.each([
  ["North Carolina Avenue", "North Carolina"],
  ["New York Avenue", "New York"],
  ["Bow Street", "Bow"],
  ["Avenue Foch", "Foch"],
  ["Rue de la Paix", "Paix"],
  ["Via Roma", "Roma"],
  ["Goethestraße", "Goethe"],
  ["Kalverstraat (Amsterdam)", "Kalver"],
  ["Elm", "Elm"],
])("%s is known as %s", (name, short) => {
  expect(shortName(name, [name])).toBe(short);
});

test("streets that differ only in their kind keep it", () => {
  expect(shortName("Park Lane", ["Park Lane", "Park Place"])).toBe("Park Lane");
});
