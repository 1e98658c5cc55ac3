import english from "../../../messages/en.json";
import type { Language } from "./languages";

export type Key = keyof typeof english;

/** One language's sentences, with English for any that it lacks. */
export class Catalogue {
  static readonly ENGLISH = new Catalogue("en", {});

  readonly numbers: Intl.NumberFormat;
  readonly lists: Intl.ListFormat;
  private readonly sentences: Map<string, string>;

  constructor(
    readonly language: Language,
    translated: Record<string, string>,
  ) {
    // The default of three decimals would round a small exchange rate away.
    this.numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 8 });
    this.lists = new Intl.ListFormat(language);
    this.sentences = new Map(Object.entries({ ...english, ...translated }));
  }

  /** The sentence for a key, or else for the nearest key above it: `a.b.c`, then `a.b`, then `a`. */
  lookUp(key: string): string | undefined {
    const dot = key.lastIndexOf(".");
    return this.sentences.get(key) ?? (dot < 0 ? undefined : this.lookUp(key.slice(0, dot)));
  }
}
