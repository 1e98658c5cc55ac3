import { useContext } from "preact/hooks";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { Catalogue, type Key } from "./catalogue";
import { CatalogueContext } from "./context";

export type Facts = Record<string, string | number | bigint | undefined>;

/** `{fact}`, `{fact:form}`, or `{fact:form@other}` where the fact `other` names the country. A stop may follow. */
const PLACEHOLDER = /\{(\w+)(?::(\w+)(?:@(\w+))?)?\}(\.?)/g;

/** `{n75:money}` is what the American board's 75 come to on another. */
const PRINTED_AMOUNT = /^n(\d+)$/;

/** How things in a room are put into words. Everything returned is plain text. */
export function wordsFor(room: Room, catalogue = Catalogue.ENGLISH) {
  const { language, numbers, lists } = catalogue;
  const player = (id: string) => room.player(id)?.name ?? catalogue.lookUp(`party.${id || "bank"}`) ?? id;
  const players = (ids: string[]) => lists.format(ids.map(player));
  const flagged = (id: string) => `${room.edition(id).flag} ${country(id)}`;
  const word = (value: string) =>
    catalogue.lookUp(`word.${value}`) ?? (room.country(value) ? country(value) : value);

  /** Also takes the code of an edition that is not in the game. A second table, `us-2`, keeps its number. */
  function country(id: string): string {
    const [, code = id, copy] = /^(.+)-(\d+)$/.exec(id) ?? [];
    const name = catalogue.lookUp(`country.${code}`);
    if (name === undefined) return room.country(id)?.name ?? id;
    return copy ? `${name} ${copy}` : name;
  }

  /** A name of the edition's own stays as printed. So does every deed's, unless a rule set has added that deed. */
  function square(number: number, on: string): string {
    const printed = room.edition(on).squares[number];
    if (!printed) return String(number);
    const key = `${printed.group ? "deed" : "square"}.${printed.name.toLowerCase().replace(/\W+/g, "_")}`;
    return catalogue.exactly(key, prefixesAt(on)) ?? printed.name;
  }

  function money(amount: bigint | number, of: string): string {
    const { symbol } = room.edition(of);
    const sign = amount < 0 ? "−" : "";
    const digits = numbers.format(amount < 0 ? -amount : amount);
    if (language !== "en") return `${sign}${digits}\u00a0${symbol}`;
    return `${sign}${symbol}${/[\p{L}.]$/u.test(symbol) ? "\u00a0" : ""}${digits}`;
  }

  function inForm(fact: Facts[string], form: string | undefined, where: string): string {
    const value = String(fact ?? "");
    switch (form) {
      case "player":
        return player(value);
      case "players":
        return players(value.split(",").filter(Boolean));
      case "country":
        return country(value);
      case "square":
        return square(Number(value), where);
      case "money":
        return money(/^-?\d+$/.test(value) ? BigInt(value) : Number(value), where);
      case "word":
        return word(value);
      default:
        return typeof fact === "number" || typeof fact === "bigint" ? numbers.format(fact) : value;
    }
  }

  /**
   * A rule set may have its own version of any sentence about its table, and another for when it is played alone.
   * A house rule's version comes before both.
   */
  function prefixesAt(table: Facts[string]): string[] {
    const { rules, edition } = room.country(String(table)) ?? {};
    if (!rules) return [];
    return [
      ...Object.entries(edition?.houseRules ?? {}).map(([name, value]) => `house_rule.${name}.${value}.`),
      ...(room.countries.length === 1 ? [`local.${rules}.alone.`] : []),
      `local.${rules}.`,
    ];
  }

  /** Whether there is a sentence for this very key at a table. An empty one says that nothing is to be said. */
  const knows = (key: string, table?: string) => Boolean(catalogue.exactly(key, prefixesAt(table)));

  function ruleSet(name: string): string {
    return catalogue.exactly(`local.${name}.title`) ?? tell({ key: `ui.rules.${name}`, facts: { name } });
  }

  /** For a key that comes from the gateway, which the type checker cannot know. */
  function tell({ key, facts = {} }: { key: string; facts?: Facts }): string {
    const template =
      catalogue.lookUp(key, prefixesAt(facts.country)) ?? catalogue.exactly("ui.noSentence") ?? "";
    const fill = (_: string, name: string, form?: string, at?: string, stop?: string) => {
      const where = String(facts[at ?? "country"] ?? "");
      const printed = PRINTED_AMOUNT.exec(name)?.[1];
      const fact = printed ? BigInt(printed) * room.edition(where).scale : facts[name];
      const isThrow = name === "dice" && typeof fact === "string";
      const filled = isThrow ? fact.replace(/[a-z]+/g, word) : inForm(fact, form, where);
      // An abbreviation such as "Fr." ends the sentence with its own stop.
      return stop && !filled.endsWith(stop) ? filled + stop : filled;
    };
    const told = template.replace(PLACEHOLDER, fill);
    // Typed words, such as an added card's, come before a sentence that has no place for them.
    return facts.text && !template.includes("{text}") ? `${say("ui.quoted", facts)} ${told}` : told;
  }

  const say = (key: Key, facts?: Facts) => tell({ key, facts });

  return { say, tell, knows, player, players, country, flagged, square, money, word, ruleSet };
}

export type Words = ReturnType<typeof wordsFor>;

export function useWords(): Words {
  return wordsFor(useRoom(), useContext(CatalogueContext));
}
