import { Catalogue, FIRST_PARTS, type Sentences } from "./catalogue";
import type { Language } from "./languages";

// Fetched and not imported: a browser remembers that an import failed, and never tries it again.
const ADDRESSES = import.meta.glob<string>(["../../../messages/**/*.json", "!**/en.json", "!**/terminal/*"], {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

const PATIENCE_MS = 10_000;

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

async function fetchPart(language: Language, part: string): Promise<Sentences> {
  const address = ADDRESSES[`../../../messages/${part === "game" ? "" : `${part}/`}${language}.json`];
  if (!address) return {};
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(response.statusText);
  return (await response.json()) as Sentences;
}
