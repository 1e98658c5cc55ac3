import type { Card } from "../gen/protos/game_pb";
import type { Words } from "../i18n/translator";

/** What a card does, in a few words. */
export function describeCard(
  { effect, target, amount, amount2 }: Card,
  country: string,
  { tell }: Words,
): string {
  return tell({ key: `ui.card.${effect}`, facts: { country, effect, target, amount, amount2 } });
}
