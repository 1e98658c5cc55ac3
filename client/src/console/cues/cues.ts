import type { Filling } from "../../actions/useCommand";
import type { Cue } from "../../gen/protos/game_pb";
import type { Translator } from "../../i18n/translator";
import type { Room } from "../../room/room";

export const CUE_KINDS = ["revalue", "news", "regime", "policy", "ballot", "warning", "pause"] as const;

export const CUE_CHOICES: Partial<Record<string, string[]>> = {
  regime: ["fixed", "peg", "float"],
  policy: ["defend", "controls", "let_go", "none"],
};

export const needsMarket = (kind: string) => ["news", "regime", "policy"].includes(kind);

export const needsCountry = (kind: string) => ["revalue", "ballot"].includes(kind) || needsMarket(kind);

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
  const choice = cue.choice && translator.say({ key: `ui.cue.choice.${cue.choice}` });
  const what = translator.say({ key, facts: { table, currency, choice, percent: Math.abs(percent) } });
  return translator.tell(seconds ? "ui.cue.line.notice" : "ui.cue.line", { minute, what, seconds });
}
