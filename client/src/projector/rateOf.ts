import type { Room } from "../room/room";

/** Units of a country's currency for one of the first country's, or NaN. Near enough to show, not to pay by. */
export function rateOf(room: Room, country: string): number {
  const { rate } = room.nation(country);
  return Number(rate?.numerator) / Number(rate?.denominator);
}
