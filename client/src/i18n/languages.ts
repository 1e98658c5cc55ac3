import { recall, remember } from "../widgets/deviceStorage";

/** Each under its own name, so that people find theirs on a screen that they cannot read. */
export const LANGUAGES = { en: "English", de: "Deutsch", fr: "Français", es: "Español" };

export type Language = keyof typeof LANGUAGES;

export function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code);
}

/** The first of some tags such as `de-CH` that there is a catalogue for. */
export function firstSpoken(tags: readonly string[]): Language {
  return tags.map((tag) => tag.toLowerCase().replace(/-.*/, "")).find(isLanguage) ?? "en";
}

export const preferredLanguage = () => firstSpoken([recall("language") ?? "", ...navigator.languages]);

export const keepLanguage = (language: Language) => remember("language", language);
