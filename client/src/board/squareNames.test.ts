import { expect, test } from "vitest";
import { breakable, longestWordIn, shortName } from "./squareNames";

test.each([
  ["North Carolina Avenue", "North Carolina"],
  ["New York Avenue", "New York"],
  ["Bow Street", "Bow"],
  ["Avenue Foch", "Foch"],
  ["Rue de la Paix", "Paix"],
  ["Via Roma", "Roma"],
  ["Goethestraße", "Goethe"],
  ["Kalverstraat (Amsterdam)", "Kalver"],
  ["Avenida da Liberdade (Lisboa)", "Liberdade"],
  ["Улица Арбат", "Арбат"],
  ["Пушкинская улица", "Пушкинская"],
  ["Drottninggatan", "Drottning"],
  ["鳥取砂丘", "鳥取砂丘"],
  ["Elm", "Elm"],
])("%s is known as %s", (name, short) => {
  expect(shortName(name, [name])).toBe(short);
});

test("streets that differ only in their kind keep it", () => {
  expect(shortName("Park Lane", ["Park Lane", "Park Place"])).toBe("Park Lane");
});

test("a name's type is sized by its longest part that cannot be broken", () => {
  const sizes = ["Kalverstraat (Spa)", "銀座", "しまなみ海道"].map((name) => longestWordIn(breakable(name)));
  expect(sizes).toEqual([6, 3.4, 7]);
});
