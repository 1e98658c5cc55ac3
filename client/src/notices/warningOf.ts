import type { Revaluation } from "../gen/protos/views_pb";
import type { Translator } from "../i18n/translator";
import type { Room } from "../room/room";

/** What is about to happen to a currency. */
export function warningOf(
  country: string,
  { percent }: Revaluation,
  room: Room,
  { tell }: Translator,
): string {
  const facts = { country, currency: room.edition(country).currency, percent: Math.abs(percent) };
  return tell(percent < 0 ? "ui.revaluation.down" : "ui.revaluation.up", facts);
}
