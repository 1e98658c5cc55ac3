import { lookOf } from "../design/countryLook";
import type { PlayerView } from "../gen/protos/views_pb";
import type { Translator } from "../i18n/translator";
import { homelandOf, type Room } from "../room/room";
import type { StampData } from "./Stamp";

/** The facilitator can set any number of stamps. A page holds this many. */
const MOST_ON_A_PAGE = 12;

/** The stamps of one's own country come with the passport, and tell of no journey. */
export function stampsEarned(holder: PlayerView, country: string): number {
  return country === homelandOf(holder) ? 0 : (holder.stamps[country] ?? 0);
}

/** What is stamped on one country's page of a passport: a citizen's seal, and then the entries. */
export function stampsOf(
  holder: PlayerView,
  country: string,
  room: Room,
  translator: Translator,
): StampData[] {
  const { code, stamp } = room.edition(country);
  // A second table of an edition keeps its emblem, and is told from the first by outline and ink.
  const design = country === code ? stamp : { emblem: stamp?.emblem };
  const issuer = {
    table: room.countryIds.indexOf(country),
    design,
    look: lookOf(room.countries, country),
    name: translator.unnumbered(country),
  };
  const stamps = stampsEarned(holder, country);
  const shown = Math.min(stamps, MOST_ON_A_PAGE);
  const entries = Array.from({ length: shown }, (_, place) => {
    const number = stamps - shown + place + 1;
    return { ...issuer, number, caption: translator.tell("ui.passport.entry", { number }) };
  });
  const seal = { ...issuer, caption: translator.tell("ui.passport.citizen") };
  return holder.citizenships.includes(country) ? [seal, ...entries] : entries;
}

/** The printed lines of the front page. */
export function passportDetails(
  holder: PlayerView,
  room: Room,
  { tell, unnumbered }: Translator,
): [string, string][] {
  const citizenships = holder.citizenships.map(unnumbered).join(", ");
  const stamps = room.countryIds.reduce((sum, country) => sum + stampsEarned(holder, country), 0);
  const lines: [string, string][] = [
    [tell("ui.passport.holder"), holder.name],
    [tell("ui.passport.home"), holder.home && unnumbered(homelandOf(holder))],
    [tell("ui.passport.citizenOf"), citizenships],
    [tell("ui.passport.allStamps"), stamps ? String(stamps) : ""],
  ];
  return lines.filter(([, value]) => value);
}
