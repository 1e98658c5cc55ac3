import type { Words } from "../i18n/translator";
import type { Room } from "../room/room";
import { hasLocalRules, numbered } from "../rules/localRules";

export interface Slide {
  /** Emoji, side by side. */
  picture: string[];
  title: string;
  lines: string[];
  /** The lines are points of their own, and too long to be read as one paragraph. */
  listed?: boolean;
}

const FLAGS_SHOWN = 4;

/** This very game, in as few words as will get someone through their first move. */
export function slidesFor(room: Room, words: Words): Slide[] {
  const { say, tell, knows, ruleSet } = words;
  const { dice, rent, decisionSeconds, devaluation, stampsNeeded, rounds } = room.settings;
  const { ballotsFromMinute, nationalizations } = room.settings;
  const minutes = room.world.bellMs ? Math.round(Number(room.world.bellMs) / 60_000) : undefined;
  const flags = [...new Set(room.countryIds.map((country) => room.edition(country).flag))];
  const abroad = room.countries.length > 1;
  // A rule set's own ending holds only when it is played alone.
  const alone = abroad ? {} : { country: room.firstCountry };
  const worth = { key: `rules.worth.${room.settings.ending}`, facts: alone };
  const slide = (picture: string[], title: string, ...lines: (string | false)[]): Slide => ({
    picture,
    title,
    lines: lines.filter((line) => line !== false),
  });

  const localSlides = room.ruleSets.flatMap((rules) => {
    const tables = room.countries.filter((table) => table.rules === rules);
    const [first] = tables;
    if (!first || !hasLocalRules(first.id, knows)) return [];
    const theirs = [...new Set(tables.map(({ id }) => room.edition(id).flag))];
    const lines = numbered("differs", first, knows).map(tell);
    return [{ ...slide(theirs.slice(0, FLAGS_SHOWN), ruleSet(rules), ...lines), listed: true }];
  });

  const slides = [
    abroad && slide(flags.slice(0, FLAGS_SHOWN), say("ui.explain.world"), say("ui.explain.world.text")),
    slide(
      ["🎲", "🏠"],
      say("ui.explain.move"),
      say(dice === "real" ? "ui.explain.move.real" : "ui.explain.move.screen"),
      decisionSeconds !== undefined && say("ui.explain.move.seconds", { seconds: decisionSeconds }),
    ),
    slide(["🏨", "💰"], say("ui.explain.rent"), tell({ key: `ui.explain.rent.${rent}` })),
    ...localSlides,
    abroad && slide(["🚆", "🚶"], say("ui.explain.travel"), say("ui.explain.travel.text")),
    abroad &&
      slide(
        ["💵", "💷"],
        say("ui.explain.money"),
        say("ui.explain.money.text"),
        devaluation && say("ui.explain.money.devaluation"),
      ),
    abroad &&
      slide(["🛂", "🎤"], say("ui.explain.stamps"), say("ui.explain.stamps.text", { count: stampsNeeded })),
    abroad &&
      nationalizations !== 0 &&
      slide(
        ["🗳️", "🏛️"],
        say("ui.explain.ballot"),
        say("ui.explain.ballot.text"),
        ballotsFromMinute > 0 && say("ui.explain.ballot.from", { minute: ballotsFromMinute }),
      ),
    slide(
      ["🏆"],
      say("ui.explain.end", alone),
      tell(worth) === tell({ key: worth.key }) ? say("ui.explain.end.worth", alone) : tell(worth),
      minutes !== undefined && say("ui.explain.end.minutes", { minutes }),
      rounds !== undefined && say("ui.explain.end.rounds", { rounds }),
      minutes === undefined && rounds === undefined && say("ui.explain.end.bell", alone),
    ),
  ];
  return slides.filter((shown) => shown !== false);
}
