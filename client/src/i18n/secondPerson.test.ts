import { expect, test } from "vitest";
import { Room } from "../room/room";
import { testCatalogue } from "./testCatalogue";
import { translatorFor } from "./translator";

const roomFor = (role: string, rules = "imoc") =>
  Room.of({
    viewer: { role, player: "p1" },
    countries: [{ id: "us", rules, edition: { symbol: "$", squares: [{ name: "Pier", group: "red" }] } }],
    world: { players: ["Ada", "Ann"].map((name, index) => ({ id: `p${index + 1}`, name })) },
  });
const rent = (payer: string, payee: string) => ({
  key: "event.MoneyMoved.rent",
  facts: { payer, payee, amount: "550", square: "0", country: "us" },
});

test.each([
  ["en", "You pay Ann $550 in rent for Pier.", "Ann pays you $550 in rent for Pier."],
  ["de", "Du zahlst 550 $ Miete an Ann (Pier).", "Ann zahlt dir 550 $ Miete (Pier)."],
  ["fr", "Tu paies 550 $ de loyer à Ann (Pier).", "Ann te paie 550 $ de loyer (Pier)."],
  ["es", "Pagas a Ann 550 $ de alquiler por Pier.", "Ann te paga 550 $ de alquiler por Pier."],
] as const)("a phone speaks to its player in %s", (language, paying, paid) => {
  const { say } = translatorFor(roomFor("player"), testCatalogue(language));
  const told = [rent("p1", "p2"), rent("p2", "p1")].map((sentence) =>
    say(sentence).replaceAll("\u00a0", " "),
  );
  expect(told).toEqual([paying, paid]);
});

test("a shared screen speaks of everybody by name", () => {
  const { say, players } = translatorFor(roomFor("table"), testCatalogue("en"));
  expect(say(rent("p1", "p2"))).toBe("Ada pays Ann $550 in rent for Pier.");
  expect(players(["p1", "p2"])).toBe("Ada and Ann");
});

test("a rule set's own sentence comes before the usual one in the second person", () => {
  const { say } = translatorFor(roomFor("player", "bertonopoly"), testCatalogue("en"));
  expect(say(rent("p1", "p2"))).toBe("Rent for Pier: you pay Ann $550.");
});

test("a list calls the reader you", () => {
  const { tell } = translatorFor(roomFor("player"), testCatalogue("en"));
  expect(tell("ui.round.toMove", { players: "p2,p1" })).toBe("Still to move: Ann and you.");
});

const ON_A_PHONE = import.meta.glob<string>("./en/{game,play,rules-*}.ftl", {
  base: "../../../imonopoly/locales",
  query: "?raw",
  import: "default",
  eager: true,
});

/** Sentences that name only other people, or that greet the reader or head their papers by name. */
const BY_NAME = new RegExp(
  [
    "^ui-(lobby|join|moment|now-sit|why|travel|trade|map|passport-of|round-awaitsOffer|do-admit|do-hearAnthem)",
    "^refusal-(not_your_turn|seat_taken|not_waiting|owner_changed)$",
    "^choice-coin_to_",
  ].join("|"),
);

test.each(["en", "de", "fr", "es"] as const)("in %s no sentence names the reader of a phone", (language) => {
  const { say } = translatorFor(roomFor("player"), testCatalogue(language));
  const naming = Object.values(ON_A_PHONE)
    .flatMap((source) => [...source.matchAll(/^(?!you-)([\w-]+) = (.*(?:\n .*)*)/gm)])
    .filter(([, id = ""]) => !BY_NAME.test(id))
    .flatMap(([, id = "", text = ""]) =>
      [...text.matchAll(/PLAYERS?\(\$(\w+)\)/g)].map(([, fact = ""]) => ({ id, fact })),
    );
  expect(naming.length).toBeGreaterThan(150);
  const named = naming.filter(({ id, fact }) =>
    say({ key: id, facts: { [fact]: "p1", amount: 1, count: 1 } }).includes("Ada"),
  );
  expect(named).toEqual([]);
});
