import train from "icon:train-fill";
import bank from "icon:bank-fill";
import chart from "icon:chart-line-up-bold";
import die from "icon:dice-five-fill";
import rentPaid from "icon:hand-coins-fill";
import money from "icon:money-wavy-fill";
import stamp from "icon:stamp-fill";
import trophy from "icon:trophy-fill";
import type { Country } from "../../gen/protos/game_pb";
import type { Translator } from "../../i18n/translator";
import type { Room } from "../../room/room";
import { movesTogether } from "../../room/rounds";
import { hasLocalRules, numbered, paceAt } from "../../rules/localRules";

export interface Slide {
  /** An icon, or the countries whose flags it shows. */
  picture: string | string[];
  title: string;
  lines: string[];
  /** The lines are points of their own, and too long to be read as one paragraph. */
  listed?: boolean;
}

const FLAGS_SHOWN = 4;

/** This very game, in as few words as will get someone through their first move. */
export function slidesFor(room: Room, translator: Translator): Slide[] {
  const { tell, say, knows, ruleSet } = translator;
  const { dice, rent, decisionSeconds, devaluation, stampsNeeded, rounds } = room.settings;
  const { ballotsFromMinute, nationalizations } = room.settings;
  const minutes = room.world.bellMs ? Math.round(Number(room.world.bellMs) / 60_000) : undefined;
  const flagsOf = (tables: Country[]) =>
    [...new Map(tables.map(({ id }) => [room.edition(id).flag, id])).values()].slice(0, FLAGS_SHOWN);
  const together = room.countries.some((table) => movesTogether(room.settings, table));
  const abroad = room.countries.length > 1;
  // A rule set's own ending holds only when it is played alone.
  const alone = abroad ? {} : { country: room.firstCountry };
  const worth = { key: `rules.worth.${room.settings.ending}`, facts: alone };
  const slide = (picture: Slide["picture"], title: string, ...lines: (string | false)[]): Slide => ({
    picture,
    title,
    lines: lines.filter((line) => line !== false),
  });

  const localSlides = room.ruleSets.flatMap((rules) => {
    const tables = room.countries.filter((table) => table.rules === rules);
    const [first] = tables;
    if (!first || !hasLocalRules(first.id, knows)) return [];
    const lines = [...numbered("differs", first, knows), ...paceAt(first, room)].map(say);
    return [{ ...slide(flagsOf(tables), ruleSet(rules), ...lines), listed: true }];
  });

  const slides = [
    abroad && slide(flagsOf(room.countries), tell("ui.explain.world"), tell("ui.explain.world.text")),
    slide(
      die,
      tell("ui.explain.move"),
      together && tell("ui.explain.move.together"),
      dice === "real" ? tell("ui.explain.move.real") : !together && tell("ui.explain.move.screen"),
      decisionSeconds !== undefined && tell("ui.explain.move.seconds", { seconds: decisionSeconds }),
    ),
    slide(rentPaid, tell("ui.explain.rent"), say({ key: `ui.explain.rent.${rent}` })),
    ...localSlides,
    abroad && slide(train, tell("ui.explain.travel"), tell("ui.explain.travel.text")),
    abroad &&
      slide(
        money,
        tell("ui.explain.money"),
        tell(room.world.market ? "ui.explain.money.market" : "ui.explain.money.text"),
        devaluation && tell("ui.explain.money.devaluation"),
      ),
    room.world.market !== undefined &&
      slide(
        chart,
        tell("ui.explain.market"),
        tell("ui.explain.market.text", { seconds: room.settings.fixingSeconds }),
      ),
    abroad &&
      slide(stamp, tell("ui.explain.stamps"), tell("ui.explain.stamps.text", { count: stampsNeeded })),
    abroad &&
      nationalizations !== 0 &&
      slide(
        bank,
        tell("ui.explain.ballot"),
        tell(room.settings.majority ? "ui.explain.ballot.majority" : "ui.explain.ballot.text"),
        ballotsFromMinute > 0 && tell("ui.explain.ballot.from", { minute: ballotsFromMinute }),
      ),
    slide(
      trophy,
      tell("ui.explain.end", alone),
      say(worth) === say({ key: worth.key }) ? tell("ui.explain.end.worth", alone) : say(worth),
      minutes !== undefined && tell("ui.explain.end.minutes", { minutes }),
      rounds !== undefined && tell("ui.explain.end.rounds", { rounds }),
      minutes === undefined && rounds === undefined && tell("ui.explain.end.bell", alone),
    ),
  ];
  return slides.filter((shown) => shown !== false);
}
