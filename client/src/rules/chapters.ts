import bank from "icon:bank-fill";
import bell from "icon:bell-fill";
import chart from "icon:chart-line-up-bold";
import coins from "icon:coins-fill";
import die from "icon:dice-five-fill";
import house from "icon:house-fill";
import policeCar from "icon:police-car-fill";
import pin from "icon:push-pin-fill";
import scroll from "icon:scroll-fill";
import stamp from "icon:stamp-fill";
import train from "icon:train-fill";
import trophy from "icon:trophy-fill";
import type { Country, Settings } from "../gen/protos/game_pb";
import type { Facts, Translator } from "../i18n/translator";
import { movesTogether } from "../room/rounds";
import { amountsAt, hasLocalRules, houseRulesOf, numbered, paceAt, type Paragraph } from "./localRules";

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
  /** The reader's table, by whose rules and in whose money the page is written. */
  here: Country;
  /** Of other tables' rule sets, only what a traveller is told. */
  brief?: boolean;
}

/** Whatever is not text is left out, so that `condition && "key"` can stand in a list. */
type Line = string | [key: string, facts: Facts] | false;

/** The rules of one game: only what is true of its settings, countries and rule sets. */
export function chaptersOf(game: Game, translator: Translator): Chapter[] {
  const { settings, countries, here } = game;
  const international = countries.length > 1;
  const together = movesTogether(settings, here);

  const paragraphs = (lines: Line[]): Paragraph[] =>
    lines
      .flatMap((line) => {
        if (!line) return [];
        const [key, facts] = typeof line === "string" ? [line, {}] : line;
        return [{ key: `rules.${key}`, facts: { ...amountsAt(here), ...facts } }];
      })
      // A rule set drops a paragraph that is untrue at its table by giving it no words.
      .filter((paragraph) => translator.say(paragraph) !== "");

  const chapter = (name: string, icon: string, lines: Line[]): Chapter => ({
    icon,
    title: { key: `rules.chapter.${name}`, facts: { country: here.id } },
    paragraphs: paragraphs(lines),
  });

  const local = tableChapters(game, translator);
  const first = local.filter(
    ({ countries: only = [here.id] }) => only.includes(here.id) && hasLocalRules(here.id, translator.knows),
  );
  const mixed = countries.some(
    ({ id, rules }) =>
      rules !== here.rules && [id, here.id].some((table) => hasLocalRules(table, translator.knows)),
  );
  return [
    chapter("goal", trophy, [...goal(settings, here, international), mixed && "mixed"]),
    ...first,
    chapter("move", die, together ? moveInRounds(settings) : move(settings, international)),
    chapter("deeds", house, deeds(settings, together)),
    chapter("travel", train, international ? travel(settings, together) : []),
    chapter("money", coins, international ? money(settings) : []),
    chapter("market", chart, international && hasMarket(settings) ? market(settings) : []),
    chapter("citizens", stamp, international ? citizens(settings) : []),
    chapter("ballots", bank, international && settings.nationalizations !== 0 ? ballots(settings) : []),
    chapter("trouble", policeCar, [
      "jail",
      "debt",
      settings.rejoin ? "bankrupt.rejoin" : "bankrupt",
      "resign",
    ]),
    ...local.filter((other) => !first.includes(other)),
    chapter("end", bell, end(settings, international)),
  ].filter((written) => written.paragraphs.length > 0);
}

/** One for each rule set, and one for each table that has house rules. */
function tableChapters({ settings, countries, here, brief }: Game, { knows }: Translator): Chapter[] {
  const ruleSets = [...new Set(countries.map(({ rules }) => rules))].map((name): Chapter => {
    const tables = countries.filter(({ rules }) => rules === name);
    const table = tables.includes(here) ? here : (tables[0] ?? here);
    const own = hasLocalRules(table.id, knows);
    return {
      icon: scroll,
      title: { key: own ? `local.${name}.title` : `ui.rules.${name}`, facts: { name } },
      paragraphs: [
        ...(own
          ? numbered(brief && table !== here ? "differs" : "rule", table, knows)
          : [{ key: `rules.set.${name}`, facts: { name } }]),
        ...paceAt(table, { settings, countries }),
      ],
      countries: tables.length < countries.length ? tables.map(({ id }) => id) : undefined,
    };
  });
  const houseRules = countries.map((table) => ({
    icon: pin,
    title: { key: "ui.houseRules" },
    paragraphs: houseRulesOf(table),
    countries: countries.length > 1 ? [table.id] : undefined,
  }));
  return [...ruleSets, ...houseRules];
}

function goal(settings: Settings, here: Country, international: boolean): Line[] {
  const { dealAbroad, passports, approval } = settings;
  // A rule set's own deal, of which its chapter tells, counts toward the setting's.
  const dealHome = settings.dealHome - (here.deal?.deeds ?? 0);
  return [
    "goal",
    international && "countries",
    international ? "start.international" : "start",
    dealHome > 0 && [international ? "deal.home" : "deal", { count: dealHome }],
    international && dealAbroad > 0 && ["deal.abroad", { count: dealAbroad }],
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
    ...deadlines(dice, decisionSeconds),
  ];
}

function moveInRounds({ dice, moveGapSeconds, decisionSeconds }: Settings): Line[] {
  return [
    "pace.together",
    moveGapSeconds > 0 ? ["round.least", { seconds: moveGapSeconds }] : "round",
    `dice.${dice}.together`,
    "doubles",
    "squares",
    ...deadlines(dice, decisionSeconds),
  ];
}

function deadlines(dice: string, seconds: number | undefined): Line[] {
  return seconds === undefined ? [] : [[`deadline.${dice}`, { seconds }], "absent"];
}

function deeds({ rent, auctionSeconds }: Settings, together: boolean): Line[] {
  return [
    [together ? "buy.together" : "buy", { seconds: auctionSeconds }],
    `rent.${rent}`,
    rent !== "automatic" && (together ? "claim.together" : "claim"),
    "build",
    "mortgage",
    "trade",
  ];
}

function travel({ extraCards }: Settings, together: boolean): Line[] {
  const seat = together ? "travel.seat.together" : "travel.seat";
  return ["travel.go", "travel.railroad", "travel.double", seat, extraCards !== "none" && "summons"];
}

const hasMarket = ({ market }: Settings) => market !== "" && market !== "off";

function money(settings: Settings): Line[] {
  const { carryCash, devaluation } = settings;
  return [
    hasMarket(settings) ? "exchange.market" : "exchange",
    carryCash ? "cash.carried" : "cash.left",
    devaluation ? "rates.moving" : !hasMarket(settings) && "rates.fixed",
  ];
}

/** The facilitator may change any regime, so pegs and floats are both told of whatever the game begins with. */
function market(settings: Settings): Line[] {
  const { fixingSeconds, feePercent, newsLeadSeconds, breakPercent, loanLimit, interestPercent } = settings;
  return [
    ["market.orders", { seconds: fixingSeconds, percent: feePercent }],
    "market.float",
    ["market.news", { seconds: newsLeadSeconds }],
    ["market.peg", { percent: breakPercent }],
    "market.policy",
    loanLimit > 0 && ["market.loans", { percent: interestPercent }],
    settings.exportsPercent > 0 && "market.exports",
    "market.worth",
  ];
}

function citizens({ stampsNeeded, anthem }: Settings): Line[] {
  return [["stamps", { count: stampsNeeded }], `anthem.${anthem}`];
}

function ballots(settings: Settings): Line[] {
  const { voteSeconds, silence, ballotsFromMinute, voteGapSeconds, nationalizations: most } = settings;
  return [
    settings.majority ? "ballot.majority" : settings.openBallots ? "ballot.open" : "ballot",
    settings.openBallots && "changeVotes",
    [silence ? "silence.yes" : "silence.no", { seconds: voteSeconds }],
    ballotsFromMinute > 0 && ["ballotsFrom", { minute: ballotsFromMinute }],
    voteGapSeconds > 0 && ["ballotGap", { seconds: voteGapSeconds }],
    most !== undefined && ["limit", { count: most }],
  ];
}

function end({ minutes, rounds, ending }: Settings, international: boolean): Line[] {
  return [
    minutes !== undefined && ["minutes", { count: minutes }],
    rounds !== undefined && ["rounds", { count: rounds }],
    minutes === undefined && rounds === undefined ? "bell.only" : "bell",
    ending ? `worth.${ending}` : "worth",
    international && "worth.countries",
  ];
}
