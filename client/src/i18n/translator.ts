import { useContext } from "preact/hooks";
import { discreetKey } from "../news/discretion";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import type { Catalogue, Facts, Functions } from "./catalogue";
import { CatalogueContext } from "./context";
import type { Key } from "./keys.generated";
import { addressedTo } from "./secondPerson";

export type { Facts, Key };

/** Puts sentences, names and money into plain text. `imonopoly/translator.py` does the same in Python. */
export function translatorFor(room: Room, catalogue: Catalogue) {
  const reader = room.viewer.role === "player" ? room.viewer.player : undefined;
  const functions: Functions = {
    PLAYER: player,
    PLAYERS: (ids) => players(ids.split(",").filter(Boolean)),
    COUNTRY: country,
    SQUARE: (number, on) => square(Number(number), on),
    MONEY: (amount, of) => money(/^-?\d+$/.test(amount) ? BigInt(amount) : Number(amount), of),
    SCALED_MONEY: (amount, of) => money(BigInt(amount) * room.edition(of).scale, of),
    WORD: word,
    DICE: (dice) => dice.replace(/[a-z]+/g, word),
  };

  /** A house rule's version of a sentence comes first, then the rule set's, then the usual one. */
  function exactly(key: string, table = "", facts: Facts = {}): string | undefined {
    const { rules, edition } = room.country(table) ?? {};
    const versions = rules
      ? [
          ...Object.entries(edition?.houseRules ?? {}).map(([name, value]) => `house_rule.${name}.${value}`),
          ...(room.countries.length === 1 ? [`local.${rules}.alone`] : []),
          `local.${rules}`,
        ]
      : [];
    const keys = [...versions.map((version) => `${version}.${key}`), key];
    return catalogue.format(addressedTo(reader, keys, facts), facts, functions);
  }

  /**
   * For a key that comes from the gateway, which the type checker cannot know. A key with no sentence takes that
   * of the key above it: `a.b.c`, then `a.b`, then `a`.
   */
  function say({ key, facts = {} }: { key: string; facts?: Facts }): string {
    const table = String(facts.country ?? "");
    const told = exactly(discreetKey(key, facts, room), table, facts);
    if (told === undefined) {
      const dot = key.lastIndexOf(".");
      return dot < 0 ? (exactly("ui.noSentence") ?? "") : say({ key: key.slice(0, dot), facts });
    }
    // Typed words, such as an added card's, come before a sentence that has no place for them.
    const lacksText = facts.text && told === exactly(key, table, { ...facts, text: "" });
    return lacksText ? `${tell("ui.quoted", facts)} ${told}` : told;
  }

  const tell = (key: Key, facts?: Facts) => say({ key, facts });

  /** Whether there is a sentence for this very key at a table. An empty one says that nothing is to be said. */
  const knows = (key: string, table?: string) => Boolean(exactly(key, table));

  function player(id: string): string {
    return room.player(id)?.name ?? exactly(`party.${id || "bank"}`) ?? id;
  }

  const players = (ids: string[]) =>
    catalogue.lists.format(ids.map((id) => (id === reader && exactly("word.you")) || player(id)));

  /** Also takes the code of an edition that is not in the game. A second table, `us-2`, keeps its number. */
  function unnumbered(id: string): string {
    const [, code = id, copy] = /^(.+)-(\d+)$/.exec(id) ?? [];
    const name = exactly(`country.${code}`);
    if (name === undefined) return room.country(id)?.name ?? id;
    return copy ? `${name} ${copy}` : name;
  }

  /** Where tables are numbered, that number tells two of one edition apart, and a second would confuse. */
  function numbered(key: Key, id: string): string {
    const number = room.world.settings?.tableNumbers ? room.countryIds.indexOf(id) + 1 : 0;
    if (!number) return unnumbered(id);
    const { code, name } = room.edition(id);
    return tell(key, { number, name: exactly(`country.${code}`) ?? name });
  }

  function country(id: string): string {
    return numbered("format.numberedCountry", id);
  }

  const table = (id: string) => numbered("format.numberedTable", id);

  /** A name of the edition's own stays as printed. So does every deed's, unless a rule set has added that deed. */
  function square(number: number, on: string): string {
    const printed = room.edition(on).squares[number];
    if (!printed) return String(number);
    const key = `${printed.group ? "deed" : "square"}.${printed.name.toLowerCase().replace(/\W+/g, "_")}`;
    return exactly(key, on) ?? printed.name;
  }

  function money(amount: bigint | number, of: string): string {
    const { symbol } = room.edition(of);
    const number = catalogue.numbers.format(amount < 0 ? -amount : amount);
    const symbolKind = /[\p{L}.]$/u.test(symbol) ? "letters" : "sign";
    return (amount < 0 ? "−" : "") + tell("format.money", { number, symbol, symbolKind });
  }

  function word(value: string): string {
    return exactly(`word.${value}`) ?? (room.country(value) ? country(value) : value);
  }

  function ruleSet(name: string): string {
    return exactly(`local.${name}.title`) ?? say({ key: `ui.rules.${name}`, facts: { name } });
  }

  return {
    tell,
    say,
    knows,
    player,
    players,
    country,
    unnumbered,
    table,
    square,
    money,
    word,
    ruleSet,
  };
}

export type Translator = ReturnType<typeof translatorFor>;

export function useTranslator(): Translator {
  return translatorFor(useRoom(), useContext(CatalogueContext));
}
