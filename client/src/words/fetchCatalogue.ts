import { Catalogue, FIRST_PARTS, type Sentences } from "./catalogue";
import { fetchSentences } from "./fetchSentences";
import type { Language } from "./languages";

const ADDRESSES = import.meta.glob<string>(
  ["../../../imonopoly/locales/**/*.json", "!**/en.json", "!**/terminal/*", "!**/rules-*/*"],
  {
    query: "?url&no-inline",
    import: "default",
    eager: true,
  },
);

/** Nothing if the host cannot be reached. English is in the bundle. */
export async function fetchCatalogue(language: Language): Promise<Catalogue | undefined> {
  if (language === "en") return Catalogue.ENGLISH;
  const sentences = await fetchParts(language, FIRST_PARTS);
  return sentences && new Catalogue(language, sentences);
}

export async function fetchParts(language: Language, parts: string[]): Promise<Sentences | undefined> {
  try {
    const fetched = await Promise.all(parts.map((part) => fetchPart(language, part)));
    return Object.assign({}, ...fetched) as Sentences;
  } catch {
    return undefined;
  }
}

function fetchPart(language: Language, part: string): Promise<Sentences> {
  return fetchSentences(ADDRESSES[`../../../imonopoly/locales/${part === "game" ? "" : `${part}/`}${language}.json`]);
}
