// A device's choice of language. Browsers that block storage throw on any use of it.

import { firstSpoken, type Language } from "./languages";

const ENTRY = "imonopoly.language";

export function preferredLanguage(): Language {
  try {
    return firstSpoken([localStorage.getItem(ENTRY) ?? "", ...navigator.languages]);
  } catch {
    return firstSpoken(navigator.languages);
  }
}

export function keepLanguage(language: Language): void {
  try {
    localStorage.setItem(ENTRY, language);
  } catch {
    // The choice then lasts until the page is reloaded.
  }
}
