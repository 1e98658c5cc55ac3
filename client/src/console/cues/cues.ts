import type { Filling } from "../../actions/useCommand";
import type { Cue } from "../../gen/protos/game_pb";
import type { Words } from "../../i18n/translator";
import type { Room } from "../../room/room";

export const CUE_KINDS = ["revalue", "ballot", "warning", "pause"] as const;

export const needsCountry = (kind: string) => kind === "revalue" || kind === "ballot";

export function taking(cue: Cue, { skip = false } = {}): Filling {
  return { kind: { case: "takeCue", value: { cue, skip } } };
}

/** "Minute 9: devalue FRF (France) by 40%, with 60 s notice" */
export function describeCue(cue: Cue, room: Room, words: Words): string {
  const { minute, kind, country, percent, seconds } = cue;
  const table = words.country(country);
  const currency = `${room.edition(country).currency} (${table})`;
  const key = `ui.cue.${kind === "revalue" && percent < 0 ? "devalue" : kind}`;
  const what = words.tell({ key, facts: { table, currency, percent: Math.abs(percent) } });
  return words.say(seconds ? "ui.cue.line.notice" : "ui.cue.line", { minute, what, seconds });
}
