import { fromJsonString } from "@bufbuild/protobuf";
import { FluentResource } from "@fluent/bundle";
import { expect, test } from "vitest";
import shared from "../../../tests/data/sentences.json";
import { PictureSchema } from "../gen/protos/gateway_pb";
import { Room } from "../room/room";
import { loadParts, type PartSource } from "./catalogue";
import { isLanguage } from "./languages";
import { testCatalogue } from "./testCatalogue";
import { translatorFor } from "./translator";

const room = Room.of({
  countries: [
    {
      id: "us",
      name: "United States",
      edition: { symbol: "$", squares: [{ name: "GO" }, { name: "Chance", group: "brown" }] },
    },
    { id: "de", name: "Germany", edition: { symbol: "DM", squares: [{ name: "Los" }] } },
    { id: "xx-2", name: "Atlantis 2" },
  ],
  world: {
    players: [{ id: "p1", name: "Ada" }],
  },
});
const { say, tell } = translatorFor(room, testCatalogue("en"));
const german = translatorFor(room, testCatalogue("de"));

// tests/project/test_messages.py holds Python to the same table.
test.each(shared.sentences)("$key is said as Python says it, in every language", ({ key, facts, text }) => {
  const game = Room.of(fromJsonString(PictureSchema, JSON.stringify(shared.game)));
  const said = Object.keys(text)
    .filter(isLanguage)
    .map((language) => [language, translatorFor(game, testCatalogue(language)).say({ key, facts })]);
  expect(Object.fromEntries(said)).toEqual(text);
});

test("a square is named as on its own board", () => {
  expect(tell("event.AuctionOpened", { country: "de", square: 0 })).toBe("Los is up for auction.");
});

test("a rule set that has no translation is told in English, and one with no sentences is left out", async () => {
  const english = new FluentResource("local-odd-title = Odd");
  const source: PartSource = (language, part) =>
    Promise.resolve(language === "en" && part === "rules-odd" ? english : undefined);
  expect(await loadParts(source, "de", ["rules-odd", "rules-imoc"])).toEqual([english]);
});

test("a key that no sentence fits is never shown", () => {
  expect(say({ key: "refusal.from_a_newer_host" })).toBe("This page has no words for that. Reload it.");
});

test("money, numbers and lists are written as the language writes them", () => {
  expect(german.money(-20000n, "de")).toBe("−20.000\u00a0DM");
  expect(german.tell("event.CounterSet", { name: "x", value: 1234.0005 })).toBe("x steht bei 1.234,0005.");
  expect(german.players(["p1", "bank"])).toBe("Ada und die Bank");
});

test("a country is named in the reader's language if it can be, and keeps its number", () => {
  expect(["de", "us-2", "xx-2"].map(german.country)).toEqual(["Deutschland", "USA 2", "Atlantis 2"]);
});

test("only a square that is no deed and has its American name is translated", () => {
  expect([german.square(0, "us"), german.square(1, "us"), german.square(0, "de")]).toEqual([
    "LOS",
    "Chance",
    "Los",
  ]);
});

test("a rule set has its own version of a sentence at its own tables only, and another when it is alone", () => {
  const sentences = `
local-odd-ui-do-decline = Leave it for { SCALED_MONEY(75, $country) }
local-odd-alone-ui-do-decline = Leave it alone
local-odd-ui-rent-hotel = { "" }
`;
  const odd = { id: "de", rules: "odd", edition: { symbol: "DM", scale: 20n } };
  const among = (...countries: (typeof odd)[]) =>
    translatorFor(Room.of({ countries }), testCatalogue("en", sentences));
  const mixed = among(odd, { ...odd, id: "us", rules: "official" });
  expect(mixed.tell("ui.do.decline", { country: "de" })).toBe("Leave it for DM\u00a01,500");
  expect(mixed.tell("ui.do.decline", { country: "us" })).toBe("Let it go to auction");
  expect(among(odd).tell("ui.do.decline", { country: "de" })).toBe("Leave it alone");
  expect(["de", "us"].map((table) => mixed.knows("ui.rent.hotel", table))).toEqual([false, true]);
});

test("a house rule's version of a sentence holds at its table, and a rule set names only its own deeds", () => {
  const squares = [{ name: "Gas Company", group: "utility" }];
  const countries = [
    { id: "campus", rules: "odd", edition: { squares, houseRules: { auctions: "no" } } },
    { id: "us", rules: "official", edition: { squares, houseRules: { auctions: "yes" } } },
  ];
  const sentences = `
local-odd-ui-do-decline = Auction it oddly
local-odd-deed-gas_company = Gaswerk
`;
  const { tell, square } = translatorFor(Room.of({ countries }), testCatalogue("en", sentences));
  expect(tell("ui.do.decline", { country: "campus" })).toBe("Leave it to the bank");
  expect(tell("ui.do.decline", { country: "us" })).toBe("Let it go to auction");
  expect([square(0, "campus"), square(0, "us")]).toEqual(["Gaswerk", "Gas Company"]);
});
