import type archive from "../../../imonopoly/locales/archive/en.json";
import type cardboard from "../../../imonopoly/locales/cardboard/en.json";
import type console from "../../../imonopoly/locales/console/en.json";
import type debrief from "../../../imonopoly/locales/debrief/en.json";
import game from "../../../imonopoly/locales/en.json";
import type help from "../../../imonopoly/locales/help/en.json";
import play from "../../../imonopoly/locales/play/en.json";
import type projector from "../../../imonopoly/locales/projector/en.json";
import type replay from "../../../imonopoly/locales/replay/en.json";
import type roster from "../../../imonopoly/locales/roster/en.json";
import type setup from "../../../imonopoly/locales/setup/en.json";
import type table from "../../../imonopoly/locales/table/en.json";
import type { Language } from "./languages";

type EveryPart = typeof game &
  typeof play &
  typeof help &
  typeof table &
  typeof cardboard &
  typeof projector &
  typeof console &
  typeof setup &
  typeof roster &
  typeof replay &
  typeof debrief &
  typeof archive;

export type Key = keyof EveryPart;
export type Sentences = Record<string, string>;

/** What every screen has from the start. Any other part comes with its screen, through `withParts`. */
export const FIRST_PARTS = ["game", "play"];

/** One language's sentences, with English for any that it lacks. */
export class Catalogue {
  static readonly ENGLISH = new Catalogue("en", {});

  readonly numbers: Intl.NumberFormat;
  readonly lists: Intl.ListFormat;
  private readonly sentences: Map<string, string>;

  constructor(
    readonly language: Language,
    translated: Sentences,
  ) {
    // The default of three decimals would round a small exchange rate away.
    this.numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 8 });
    this.lists = new Intl.ListFormat(language);
    this.sentences = new Map(Object.entries({ ...game, ...play, ...translated }));
  }

  with(more: Sentences): Catalogue {
    return new Catalogue(this.language, { ...Object.fromEntries(this.sentences), ...more });
  }

  /**
   * The sentence for a key, or else for the nearest key above it: `a.b.c`, then `a.b`, then `a`. At each of
   * these steps the key is first tried behind each of the `prefixes`.
   */
  lookUp(key: string, prefixes: string[] = []): string | undefined {
    const dot = key.lastIndexOf(".");
    return this.exactly(key, prefixes) ?? (dot < 0 ? undefined : this.lookUp(key.slice(0, dot), prefixes));
  }

  exactly(key: string, prefixes: string[] = []): string | undefined {
    const prefix = prefixes.find((each) => this.sentences.has(each + key)) ?? "";
    return this.sentences.get(prefix + key);
  }
}
