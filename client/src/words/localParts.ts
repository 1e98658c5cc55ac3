import type { Sentences } from "./catalogue";
import { fetchSentences } from "./fetchSentences";
import type { Language } from "./languages";

const ADDRESSES = import.meta.glob<string>("../../../imonopoly/locales/rules-*/*.json", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

/** Gives one rule set's sentences in one language: none if it has none, and a rejection if they cannot be had. */
export type LocalSource = (rules: string, language: Language) => Promise<Sentences>;

export const fetchLocalPart: LocalSource = (rules, language) =>
  fetchSentences(ADDRESSES[`../../../imonopoly/locales/rules-${rules}/${language}.json`]);

/** An exported page can fetch nothing, and brings those of its own game, by rule set and language. */
export function localPartsIn(json: string): LocalSource {
  const parts = JSON.parse(json) as Partial<Record<string, Partial<Record<Language, Sentences>>>>;
  return (rules, language) => Promise.resolve(parts[rules]?.[language] ?? {});
}
