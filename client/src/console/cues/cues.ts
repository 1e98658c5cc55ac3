import type { Filling } from "../../actions/useCommand";
import type { Cue } from "../../gen/protos/game_pb";
import type { Translator } from "../../i18n/translator";
import type { Room } from "../../room/room";

export const CUE_KINDS = ["revalue", "news", "ballot", "warning", "pause"] as const;

export const needsCountry = (kind: string) => ["revalue", "news", "ballot"].includes(kind);

const FOR_A_FALL: Record<string, string> = { revalue: "devalue", news: "badNews" };

export function taking(cue: Cue, { skip = false } = {}): Filling {
  return { kind: { case: "takeCue", value: { cue, skip } } };
}

/** "Minute 9: devalue FRF (France) by 40%, with 60 s notice" */
export function describeCue(cue: Cue, room: Room, translator: Translator): string {
  const { minute, kind, country, percent, seconds } = cue;
  const table = translator.country(country);
  const currency = `${room.edition(country).currency} (${table})`;
  const key = `ui.cue.${(percent < 0 && FOR_A_FALL[kind]) || kind}`;
  const what = translator.say({ key, facts: { table, currency, percent: Math.abs(percent) } });
  return translator.tell(seconds ? "ui.cue.line.notice" : "ui.cue.line", { minute, what, seconds });
}
