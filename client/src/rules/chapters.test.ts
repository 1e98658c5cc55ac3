import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import help from "../../../imonopoly/locales/en/help.ftl?raw";
import { CountrySchema, SettingsSchema } from "../gen/protos/game_pb";
import { testCatalogue } from "../i18n/testCatalogue";
import { translatorFor } from "../i18n/translator";
import { Room } from "../room/room";
import { chaptersOf } from "./chapters";

type Changes = Omit<MessageInitShape<typeof SettingsSchema>, "$typeName" | "$unknown">;

const PLAIN: Changes = {
  pace: "free",
  rent: "automatic",
  dice: "screen",
  stampsNeeded: 1,
  extraCards: "one",
  passports: "optional",
  anthem: "honour",
};

const ODD = `
local-odd-rule-1 = Nobody is ever jailed.
local-odd-rule-2 = A double is nothing special.
local-odd-alone-rule-3 = The first to own a hotel wins.
local-odd-rules-jail = { "" }
`;

const ENGLISH = translatorFor(Room.EMPTY, testCatalogue("en"));

const englishSource = (key: string) =>
  help.split(/\n(?=\w)/).find((message) => message.startsWith(`${key.replaceAll(".", "-")} =`)) ?? "";

/** Each table is a country and its rule set, as after `--countries`. The reader sits at the last. */
function chapters(changes: Changes, tables = "us:imoc,de:imoc") {
  const countries = tables.split(",").map((table, index) => {
    const [id, rules] = table.split(":");
    return create(CountrySchema, { id, rules, startCash: BigInt(1500 * (index + 1)) });
  });
  const here = countries.at(-1) ?? create(CountrySchema);
  const translator = translatorFor(Room.of({ countries }), testCatalogue("en", ODD));
  return chaptersOf(
    { settings: create(SettingsSchema, { ...PLAIN, ...changes }), countries, here },
    translator,
  );
}

const paragraphs = (changes: Changes, tables?: string) =>
  chapters(changes, tables).flatMap((chapter) => chapter.paragraphs);

const told = (changes: Changes, tables?: string) =>
  paragraphs(changes, tables).map(({ key }) => key.replace("rules.", ""));

const DIFFERENCES: [changes: Changes, gained: string[], lost: string[]][] = [
  [{ pace: "baton", moveGapSeconds: 20 }, ["pace.baton"], ["pace.free"]],
  [{ moveGapSeconds: 20 }, ["gap"], []],
  [{ market: "off" }, [], []],
  [
    { market: "mixed", loanLimit: 1000, exportsPercent: 50 },
    [
      "exchange.market",
      ..."orders float news peg policy loans exports worth".split(" ").map((topic) => `market.${topic}`),
    ],
    ["exchange", "rates.fixed"],
  ],
  [
    { pace: "together", rent: "notify" },
    [
      "pace.together",
      "round",
      "dice.screen.together",
      "buy.together",
      "rent.notify",
      "claim.together",
      "travel.seat.together",
    ],
    ["dice.screen", "pace.free", "buy", "rent.automatic", "travel.seat"],
  ],
  [
    { pace: "together", dice: "real", moveGapSeconds: 20 },
    ["pace.together", "round.least", "dice.real.together", "buy.together", "travel.seat.together"],
    ["dice.screen", "pace.free", "buy", "travel.seat"],
  ],
  [{ rent: "notify" }, ["rent.notify", "claim"], ["rent.automatic"]],
  [{ rent: "silent" }, ["rent.silent", "claim"], ["rent.automatic"]],
  [{ decisionSeconds: 20 }, ["deadline.screen", "absent"], []],
  [{ dice: "real", decisionSeconds: 20 }, ["dice.real", "deadline.real", "absent"], ["dice.screen"]],
  [{ dealHome: 1, dealAbroad: 2 }, ["deal.home", "deal.abroad"], []],
  [{ passports: "required" }, ["passports"], []],
  [{ approval: true }, ["approval"], []],
  [{ extraCards: "none" }, [], ["summons"]],
  [{ carryCash: true }, ["cash.carried"], ["cash.left"]],
  [{ devaluation: true }, ["rates.moving"], ["rates.fixed"]],
  [{ anthem: "heard" }, ["anthem.heard"], ["anthem.honour"]],
  [{ silence: true }, ["silence.yes"], ["silence.no"]],
  [{ ballotsFromMinute: 12, voteGapSeconds: 120 }, ["ballotsFrom", "ballotGap"], []],
  [{ nationalizations: 0 }, [], ["ballot", "silence.no"]],
  [{ nationalizations: 1 }, ["limit"], []],
  [{ rejoin: true }, ["bankrupt.rejoin"], ["bankrupt"]],
  [{ minutes: 25, rounds: 1 }, ["minutes", "rounds", "bell"], ["bell.only"]],
];

const ONE_BOARD = told({ dealHome: 2, dealAbroad: 2, pace: "baton", moveGapSeconds: 20 }, "us:official");

test.each(DIFFERENCES)("%j says %j in place of %j", (changes, gained, lost) => {
  const [before, after] = [told({}), told(changes)];
  expect(after.filter((key) => !before.includes(key))).toEqual(gained);
  expect(before.filter((key) => !after.includes(key))).toEqual(lost);
});

test("a game of one country says nothing of the international rules, whatever its settings", () => {
  expect(ONE_BOARD.join(" ")).toBe(
    "goal start deal dice.screen doubles squares buy rent.automatic build mortgage trade " +
      "jail debt bankrupt resign set.official bell.only worth",
  );
});

test("a rule set names its tables only where the tables differ", () => {
  const named = (tables: string) => chapters({}, tables).flatMap(({ countries }) => countries?.join() ?? []);
  expect(named("us:imoc,uk:imoc")).toEqual([]);
  expect(named("us:imoc,uk:official,de:imoc")).toEqual(["us,de", "uk"]);
});

test("amounts are those of the reader's table", () => {
  const start = paragraphs({}).find(({ key }) => key === "rules.start.international");
  expect(start?.facts).toMatchObject({ country: "de", cash: 3000n });
});

test.each([
  [{ stampsNeeded: 0 }, "You need no stamps"],
  [{ stampsNeeded: 1 }, "One stamp is enough"],
  [{ stampsNeeded: 4 }, "With 4 stamps"],
  [{ dealHome: 1 }, "dealt one deed at home"],
  [{ dealHome: 2, dealAbroad: 1 }, "dealt one deed abroad"],
  [{ nationalizations: 1 }, "only once"],
  [{ nationalizations: 2 }, "at most 2 times"],
  [{ minutes: 1, rounds: 9 }, "after one minute"],
  [{ minutes: 25, rounds: 1 }, "one move each"],
])("%j is worded for its number", (changes, words) => {
  expect(paragraphs(changes).map(ENGLISH.say).join()).toContain(words);
});

test("every paragraph has a sentence of its own, and is given the facts for it", () => {
  const games = [...DIFFERENCES.map(([changes]) => paragraphs(changes)), paragraphs({}, "us:official")];
  for (const paragraph of games.flat()) {
    expect(ENGLISH.knows(paragraph.key), paragraph.key).toBe(true);
    for (const [, fact] of englishSource(paragraph.key).matchAll(/\$([a-z]\w*)/gi))
      expect(paragraph.facts, paragraph.key).toHaveProperty(String(fact));
  }
});

test("a local rule set comes first at its own table, and drops there what it makes untrue", () => {
  const [there, elsewhere] = [told({}, "us:imoc,de:odd"), told({}, "de:odd,us:imoc")];
  expect(there.slice(3, 7)).toEqual(["mixed", "rule.1", "rule.2", "dice.screen"]);
  expect(elsewhere.filter((key) => !there.includes(key))).toEqual(["jail"]);
  expect(elsewhere.indexOf("rule.1")).toBeGreaterThan(elsewhere.indexOf("jail"));
});

test("a rule set's own ending is told only when it is played alone", () => {
  expect(told({}, "us:odd")).toContain("rule.3");
  expect(told({}, "us:odd,de:odd")).not.toContain("rule.3");
});
