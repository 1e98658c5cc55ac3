import { createContext } from "preact";
import { Catalogue, type PartSource } from "./catalogue";
import type { Language } from "./languages";

export const CatalogueContext = createContext(new Catalogue("en", []));

export const PartSourceContext = createContext<PartSource>(() => Promise.resolve(undefined));

/** Switches the whole page, and says whether the language could be loaded. */
export const ChooseLanguageContext = createContext<(language: Language) => Promise<boolean>>(() =>
  Promise.resolve(false),
);
