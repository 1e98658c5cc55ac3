import type { Translator } from "../../i18n/translator";
import type { Room } from "../../room/room";

/**
 * "1 USD = 8.333 FRF", after the currency of `country` has gained `percent`. The first currency is the measure of
 * all others, so its own worth is told in the second.
 */
export function rateLine(room: Room, { tell }: Translator, country: string, percent = 0): string {
  const [first = "", second = ""] = room.countryIds;
  const quoted = country === first ? second : country;
  const { numerator = 1n, denominator = 1n } = room.nation(quoted).rate ?? {};
  const gain = (100 + percent) / 100;
  const rate = (Number(numerator) / Number(denominator)) * (country === first ? gain : 1 / gain);
  return tell("ui.rate.now", {
    first: room.edition(first).currency,
    currency: room.edition(quoted).currency,
    rate: rate < 1000 ? Number(rate.toPrecision(4)) : Math.round(rate),
  });
}
