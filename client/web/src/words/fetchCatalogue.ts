import de from "../../../messages/de.json?url&no-inline";
import es from "../../../messages/es.json?url&no-inline";
import fr from "../../../messages/fr.json?url&no-inline";
import { Catalogue } from "./catalogue";
import type { Language } from "./languages";

// Fetched and not imported: a browser remembers that an import failed, and never tries it again.
const ADDRESSES: Record<Exclude<Language, "en">, string> = { de, es, fr };

const PATIENCE_MS = 10_000;

/** Nothing if the host cannot be reached. English is in the bundle. */
export async function fetchCatalogue(language: Language): Promise<Catalogue | undefined> {
  if (language === "en") return Catalogue.ENGLISH;
  try {
    const response = await fetch(ADDRESSES[language], { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) return undefined;
    return new Catalogue(language, (await response.json()) as Record<string, string>);
  } catch {
    return undefined;
  }
}
