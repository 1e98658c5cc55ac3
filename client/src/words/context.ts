import { createContext } from "preact";
import { Catalogue } from "./catalogue";
import type { Language } from "./languages";

export const CatalogueContext = createContext(Catalogue.ENGLISH);

/** Switches the whole page, and says whether the language could be loaded. */
export const ChooseLanguageContext = createContext<(language: Language) => Promise<boolean>>(() =>
  Promise.resolve(false),
);
