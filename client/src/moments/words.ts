import type { Translator } from "../i18n/translator";
import type { Moment } from "./momentsBetween";

/** The country whose colour a moment wears. */
export function countryOf(moment: Moment): string {
  if ("deeds" in moment) return moment.deeds[0].country;
  return moment.kind === "journey" ? moment.to : moment.country;
}

/** The sentence says it all, and is what a screen reader hears. Only a poster has a headline. */
export function wordsFor(moment: Moment, { tell, say }: Translator): { headline?: string; sentence: string } {
  const country = countryOf(moment);
  switch (moment.kind) {
    case "payment":
      return {
        headline: moment.size === "poster" ? tell(`ui.moment.${moment.way}`) : undefined,
        sentence: say(moment.sentence),
      };
    case "journey":
      return { headline: tell("ui.moment.journey"), sentence: tell("ui.moment.journey.told", { ...moment }) };
    case "stamp":
      return { headline: tell("ui.moment.stamp"), sentence: tell("ui.passport.stamped", { country }) };
    case "citizenship":
      return {
        headline: tell("ui.moment.citizenship"),
        sentence: tell("ui.passport.naturalized", { country }),
      };
    default: {
      const facts = { ...moment.deeds[0], count: moment.deeds.length };
      return {
        headline: moment.kind === "deed" ? undefined : tell(`ui.moment.${moment.kind}`),
        sentence: tell(`ui.moment.${moment.kind}.told`, facts),
      };
    }
  }
}
