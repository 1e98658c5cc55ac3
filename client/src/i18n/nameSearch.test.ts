import { expect, test } from "vitest";
import { isFoundBy } from "./nameSearch";

test.each([
  ["Zoë Wałęsa", "walesa, zoe", true],
  ["Søren Đorđević", " soren dord ", true],
  ["Anna Maria Weiß", "anna weiss", true],
  ["Ada", "", true],
  ["Ada Lovelace", "ada byron", false],
])("%s sought as '%s' is found: %s", (name, sought, found) => {
  expect(isFoundBy(name, sought)).toBe(found);
});
