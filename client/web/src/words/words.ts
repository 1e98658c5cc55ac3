import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { lookUp, type Key } from "./catalogue";

export type Facts = Record<string, string | number | bigint | undefined>;

/** `{fact}`, `{fact:form}`, or `{fact:form@other}` where the fact `other` names the country. */
const PLACEHOLDER = /\{(\w+)(?::(\w+)(?:@(\w+))?)?\}/g;

const NUMBERS = new Intl.NumberFormat("en");
const LISTS = new Intl.ListFormat("en");

/** How things in a room are put into words. Everything returned is plain text. */
export function wordsFor(room: Room) {
  const player = (id: string) => room.player(id)?.name ?? lookUp(`party.${id || "bank"}`) ?? id;
  const players = (ids: string[]) => LISTS.format(ids.map(player));
  const country = (id: string) => room.country(id)?.name ?? id;
  const flagged = (id: string) => `${room.edition(id).flag} ${country(id)}`;
  const square = (number: number, on: string) => room.edition(on).squares[number]?.name ?? String(number);
  const word = (value: string) => lookUp(`word.${value}`) ?? value;

  function money(amount: bigint | number, of: string): string {
    const { symbol } = room.edition(of);
    const gap = /[\p{L}.]$/u.test(symbol) ? "\u00a0" : "";
    return `${amount < 0 ? "−" : ""}${symbol}${gap}${NUMBERS.format(amount < 0 ? -amount : amount)}`;
  }

  function inForm(value: string, form: string | undefined, where: string): string {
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
        return value;
    }
  }

  /** For a key that comes from the gateway, which the type checker cannot know. */
  function tell({ key, facts = {} }: { key: string; facts?: Facts }): string {
    const fact = (name: string) => String(facts[name] ?? "");
    return (lookUp(key) ?? key).replace(PLACEHOLDER, (_, name: string, form?: string, at?: string) =>
      inForm(fact(name), form, fact(at ?? "country")),
    );
  }

  const say = (key: Key, facts?: Facts) => tell({ key, facts });

  return { say, tell, player, players, country, flagged, square, money, word };
}

export type Words = ReturnType<typeof wordsFor>;

export function useWords(): Words {
  return wordsFor(useRoom());
}
