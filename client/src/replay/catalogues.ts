import { Catalogue, type Sentences } from "../words/catalogue";
import type { Language } from "../words/languages";

// An exported page can fetch nothing, so every language is in the bundle. A rule set's own come apart.
const PARTS = import.meta.glob<Sentences>(
  [
    "../../../imonopoly/locales/*.json",
    "../../../imonopoly/locales/{bookkeeping,play,projector,replay,debrief,archive}/*.json",
  ],
  { import: "default", eager: true },
);

export function bundledCatalogue(language: Language): Catalogue {
  const parts = (of: Language) => Object.keys(PARTS).filter((path) => path.endsWith(`/${of}.json`));
  const sentences = [...parts("en"), ...parts(language)].map((path) => PARTS[path]);
  return new Catalogue(language, Object.assign({}, ...sentences) as Sentences);
}
