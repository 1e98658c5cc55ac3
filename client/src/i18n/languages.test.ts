import { expect, test } from "vitest";
import { firstSpoken } from "./languages";

test.each([
  [["de-CH", "en"], "de"],
  [["it", "FR-ca", "en"], "fr"],
  [["", "es-419"], "es"],
  [["ja", "constructor"], "en"],
  [[], "en"],
])("a browser that asks for %j gets %s", (tags, language) => {
  expect(firstSpoken(tags)).toBe(language);
});
