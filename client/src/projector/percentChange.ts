import type { Translator } from "../i18n/translator";

/** "−40%" or "+25%". */
export function percentChange({ tell }: Translator, percent: number): string {
  return tell("ui.takeover.percent", { percent: `${percent < 0 ? "−" : "+"}${Math.abs(percent)}` });
}
