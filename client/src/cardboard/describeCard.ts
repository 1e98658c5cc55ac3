import type { Card } from "../gen/protos/game_pb";
import type { Translator } from "../i18n/translator";

/** What a card does, in a few words. */
export function describeCard(
  { effect, target, amount, amount2 }: Card,
  country: string,
  { say }: Translator,
): string {
  return say({ key: `ui.card.${effect}`, facts: { country, effect, target, amount, amount2 } });
}
