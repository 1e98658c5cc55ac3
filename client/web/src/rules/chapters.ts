import type { Country, Settings } from "../gen/protos/game_pb";
import type { Facts } from "../words/words";

/** A sentence of the catalogue. A variant that has none, such as an unknown rule set's, takes its parent's. */
export interface Paragraph {
  key: string;
  facts?: Facts;
}

export interface Chapter {
  icon: string;
  title: Paragraph;
  paragraphs: Paragraph[];
  /** The tables where it holds, if that is not all of them. */
  countries?: string[];
}

export interface Game {
  settings: Settings;
  countries: Country[];
  /** The reader's table, in whose money the amounts are given. */
  here: Country;
}

/** Whatever is not text is left out, so that `condition && "key"` can stand in a list. */
type Line = string | [key: string, facts: Facts] | false;

const counted = (key: string, count: number): Line => [count === 1 ? `${key}.one` : key, { count }];

/** The rules of one game: only what is true of its settings, countries and rule sets. */
export function chaptersOf(game: Game): Chapter[] {
  const international = game.countries.length > 1;
  const { id, startCash, edition } = game.here;
  const amounts = {
    country: id,
    cash: startCash,
    salary: edition?.salary,
    fine: edition?.jailFine,
    fare: edition?.journeyRent,
  };

  const paragraphs = (lines: Line[]): Paragraph[] =>
    lines.flatMap((line) => {
      if (!line) return [];
      const [key, facts] = typeof line === "string" ? [line, {}] : line;
      return [{ key: `rules.${key}`, facts: { ...amounts, ...facts } }];
    });

  const chapter = (name: string, icon: string, lines: Line[]): Chapter => ({
    icon,
    title: { key: `rules.chapter.${name}` },
    paragraphs: paragraphs(lines),
  });

  const ruleSets = [...new Set(game.countries.map(({ rules }) => rules))];
  const ruleSet = (name: string): Chapter => ({
    icon: "📜",
    title: { key: `ui.rules.${name}`, facts: { name } },
    paragraphs: paragraphs([[`set.${name}`, { name }]]),
    countries:
      ruleSets.length > 1
        ? game.countries.filter(({ rules }) => rules === name).map((country) => country.id)
        : undefined,
  });

  const { settings } = game;
  return [
    chapter("goal", "🏆", goal(settings, international)),
    chapter("move", "🎲", move(settings, international)),
    chapter("deeds", "🏠", deeds(settings)),
    chapter("travel", "🚂", international ? travel(settings) : []),
    chapter("money", "💱", international ? money(settings) : []),
    chapter("citizens", "🛂", international ? citizens(settings) : []),
    chapter("ballots", "🗳️", international && settings.nationalizations !== 0 ? ballots(settings) : []),
    chapter("trouble", "🚔", ["jail", "debt", settings.rejoin ? "bankrupt.rejoin" : "bankrupt", "resign"]),
    ...ruleSets.map(ruleSet),
    chapter("end", "🔔", end(settings, international)),
  ].filter((written) => written.paragraphs.length > 0);
}

function goal({ dealHome, dealAbroad, passports, approval }: Settings, international: boolean): Line[] {
  return [
    "goal",
    international && "countries",
    international ? "start.international" : "start",
    dealHome > 0 && counted(international ? "deal.home" : "deal", dealHome),
    international && dealAbroad > 0 && counted("deal.abroad", dealAbroad),
    passports === "required" && "passports",
    approval && "approval",
  ];
}

function move({ dice, pace, moveGapSeconds, decisionSeconds }: Settings, international: boolean): Line[] {
  const baton = international && pace === "baton";
  const free = international && !baton;
  return [
    `dice.${dice}`,
    "doubles",
    "squares",
    baton && "pace.baton",
    free && "pace.free",
    free && moveGapSeconds > 0 && ["gap", { seconds: moveGapSeconds }],
    decisionSeconds !== undefined && [`deadline.${dice}`, { seconds: decisionSeconds }],
  ];
}

function deeds({ rent, auctionSeconds }: Settings): Line[] {
  return [
    ["buy", { seconds: auctionSeconds }],
    `rent.${rent}`,
    rent !== "automatic" && "claim",
    "build",
    "mortgage",
    "trade",
  ];
}

function travel({ extraCards }: Settings): Line[] {
  return ["travel.go", "travel.railroad", "travel.double", "travel.seat", extraCards !== "none" && "summons"];
}

function money({ carryCash, devaluation }: Settings): Line[] {
  return ["exchange", carryCash ? "cash.carried" : "cash.left", devaluation ? "rates.moving" : "rates.fixed"];
}

function citizens({ stampsNeeded, anthem }: Settings): Line[] {
  return [stampsNeeded > 0 ? counted("stamps", stampsNeeded) : "stamps.none", `anthem.${anthem}`];
}

function ballots(settings: Settings): Line[] {
  const { voteSeconds, silence, ballotsFromMinute, voteGapSeconds, nationalizations: most } = settings;
  return [
    "ballot",
    [silence ? "silence.yes" : "silence.no", { seconds: voteSeconds }],
    ballotsFromMinute > 0 && ["ballotsFrom", { minute: ballotsFromMinute }],
    voteGapSeconds > 0 && ["ballotGap", { seconds: voteGapSeconds }],
    most !== undefined && counted("limit", most),
  ];
}

function end({ minutes, rounds }: Settings, international: boolean): Line[] {
  return [
    minutes !== undefined && counted("minutes", minutes),
    rounds !== undefined && counted("rounds", rounds),
    minutes === undefined && rounds === undefined ? "bell.only" : "bell",
    "worth",
    international && "worth.countries",
  ];
}
