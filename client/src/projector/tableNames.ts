import type { Translator } from "../i18n/translator";
import type { Room } from "../room/room";

export const numberOf = (room: Room, country: string) => room.countryIds.indexOf(country) + 1;

/** For where the table's number stands beside it. Without numbered signs, a second table keeps its "2". */
export function bareName(room: Room, { unnumbered, knows }: Translator, country: string): string {
  if (!room.settings.tableNumbers) return unnumbered(country);
  const { code, name } = room.edition(country);
  return knows(`country.${code}`) ? unnumbered(code) : name;
}
