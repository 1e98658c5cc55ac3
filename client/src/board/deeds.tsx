import type { Square } from "../gen/protos/game_pb";
import type { DeedView } from "../gen/protos/views_pb";
import type { Translator } from "../i18n/translator";
import { useRoom } from "../room/context";

/** A deed, and who is looking at it. */
export interface DeedProps {
  player: string;
  country: string;
  number: number;
}

/** `DeedView.houses` for a hotel. */
export const HOTEL = 5;

/** The colours are in `styles/colours.css`; a group that has none there is grey. */
export function groupColour(square: Square | undefined): string {
  return `var(--group-${CSS.escape(square?.group ?? "")}, var(--group-other))`;
}

/** What stands on a deed and what weighs on it, as phrases. */
export function deedState(deed: DeedView, { tell }: Translator): string[] {
  return [
    deed.houses === HOTEL && tell("ui.deed.hotel"),
    deed.houses > 0 && deed.houses < HOTEL && tell("ui.deed.houses", { count: deed.houses }),
    deed.dormant && tell("ui.deed.dormant"),
    deed.mortgaged && tell("ui.deed.mortgaged"),
  ].filter((phrase) => phrase !== false);
}

/** A deed's price or a tax. A rule set whose taxes are not fixed has none printed. */
export function printedAmount({ price, tax }: Square, country: string, { tell, money }: Translator): string {
  if (price) return money(price, country);
  return tax ? tell("ui.board.tax", { country, tax }) : "";
}

export function DeedName({ country, number }: { country: string; number: number }) {
  const square = useRoom().edition(country).squares[number];
  return (
    <span class="deed-name">
      <i style={{ background: groupColour(square) }} />
      {square?.name}
    </span>
  );
}

/** What landing on a deed costs now, and why. */
export function rentAndState(deed: DeedView, country: string, translator: Translator): string {
  return [
    translator.tell("ui.deed.rentNow", { country, rent: deed.rent }),
    ...deedState(deed, translator),
  ].join(" · ");
}
