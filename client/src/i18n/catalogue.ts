import {
  FluentBundle,
  FluentNone,
  FluentNumber,
  type FluentResource,
  type FluentValue,
} from "@fluent/bundle";
import type { Language } from "./languages";

export type Facts = Record<string, string | number | bigint | undefined>;

const FUNCTIONS = [
  "PLAYER",
  "PLAYERS",
  "COUNTRY",
  "SQUARE",
  "MONEY",
  "SCALED_MONEY",
  "WORD",
  "DICE",
] as const;

/** What a sentence may call, as in `{ MONEY($amount, $country) }`. A fact that is not given comes as "". */
export type Functions = Record<(typeof FUNCTIONS)[number], (fact: string, country: string) => string>;

/** Gives one part of the catalogue, or nothing if there is no such part. It rejects if the part cannot be had. */
export type PartSource = (language: Language, part: string) => Promise<FluentResource | undefined>;

// The default of three decimals would round a small exchange rate away. Babel groups every thousand, so
// Spanish does here too.
const NUMBER_STYLE = { maximumFractionDigits: 8, useGrouping: true };

// Fluent puts isolation marks around each fact, which shows where an abbreviation meets the sentence's stop.
const TWO_STOPS = /\.\u2069+\./g;
const ISOLATION_MARKS = /[\u2066-\u2069]/g;

/** A Fluent id can have no dot, so the key `event.Jailed` has the id `event-Jailed`. */
const idOf = (key: string) => key.replaceAll(".", "-");

/** Some parts of one language's sentences, from `imonopoly/locales/LANGUAGE/PART.ftl`. */
export class Catalogue {
  readonly numbers: Intl.NumberFormat;
  readonly lists: Intl.ListFormat;
  private readonly bundle: FluentBundle;
  /** The bundle outlives each state of the room, so its functions are those of the latest call to `format`. */
  private functions: Functions | undefined;

  constructor(
    readonly language: Language,
    private readonly parts: FluentResource[],
  ) {
    this.numbers = new Intl.NumberFormat(language, NUMBER_STYLE);
    this.lists = new Intl.ListFormat(language);
    const bound = FUNCTIONS.map((name) => {
      const call = ([fact, country]: FluentValue[]) =>
        this.functions?.[name](text(fact), text(country)) ?? "";
      return [name, call] as const;
    });
    // A `Sentence` has only strings, and a plural needs a number.
    const COUNT = ([count]: FluentValue[]) => new FluentNumber(Number(text(count)));
    this.bundle = new FluentBundle(language, { functions: { ...Object.fromEntries(bound), COUNT } });
    for (const part of parts) this.bundle.addResource(part, { allowOverrides: true });
  }

  with(more: FluentResource[]): Catalogue {
    return new Catalogue(this.language, [...this.parts, ...more]);
  }

  /** The sentence for the first of the keys that has one, as plain text. */
  format(keys: string[], facts: Facts, functions: Functions): string | undefined {
    const pattern = keys.map((key) => this.bundle.getMessage(idOf(key))).find(Boolean)?.value;
    if (!pattern) return undefined;
    this.functions = functions;
    const values = Object.entries(facts).map(([name, fact]) => [name, toFluent(fact)] as const);
    const told = this.bundle.formatPattern(pattern, Object.fromEntries(values), []);
    return told.replace(TWO_STOPS, ".").replace(ISOLATION_MARKS, "");
  }
}

/** Rejects if one of the parts cannot be had. A rule set that has no translation is told in English. */
export async function loadParts(source: PartSource, language: Language, names: string[]) {
  const loading = names.map(async (name) => (await source(language, name)) ?? source("en", name));
  return (await Promise.all(loading)).filter((part) => part !== undefined);
}

function toFluent(fact: Facts[string] = ""): FluentValue {
  if (typeof fact === "string") return fact;
  const isExact = typeof fact === "number" || Number.isSafeInteger(Number(fact));
  return isExact ? new FluentNumber(Number(fact), NUMBER_STYLE) : String(fact);
}

function text(value: FluentValue = ""): string {
  if (typeof value === "string") return value;
  return value instanceof FluentNone ? "" : String(value.valueOf());
}
