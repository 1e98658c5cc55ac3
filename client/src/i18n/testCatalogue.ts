import { FluentResource } from "@fluent/bundle";
import { Catalogue } from "./catalogue";
import type { Language } from "./languages";

const SOURCES = import.meta.glob<string>("./*/*.ftl", {
  base: "../../../imonopoly/locales",
  query: "?raw",
  import: "default",
  eager: true,
});

/** For tests: every part of a language, and some more Fluent source that takes precedence. */
export function testCatalogue(language: Language, more = ""): Catalogue {
  const own = Object.entries(SOURCES).flatMap(([path, source]) =>
    path.startsWith(`./${language}/`) ? source : [],
  );
  return new Catalogue(
    language,
    [...own, more].map((source) => new FluentResource(source)),
  );
}
