import type { Translator } from "../i18n/translator";
import type { Room } from "../room/room";

/** Whether a country's ballot would pass if nobody else voted. */
export function wouldPass(room: Room, country: string): boolean {
  return room.settings.silence && Boolean(room.nation(country).ballot?.yes.length);
}

export function whatSilenceMeans(room: Room, { tell }: Translator): string {
  return tell(room.settings.silence ? "ui.ballot.silence.yes" : "ui.ballot.silence.no");
}
