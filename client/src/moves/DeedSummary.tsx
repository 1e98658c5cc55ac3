import type { ComponentChildren } from "preact";
import type { DeedProps } from "../board/deeds";
import { DeedFace } from "../deeds/DeedFace";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";

/** The card that is on offer, with what a buyer wants to know of it. The children come first on it. */
export function DeedSummary({ children, ...deed }: DeedProps & { children?: ComponentChildren }) {
  const { country, number } = deed;
  const { tell, knows } = useTranslator();
  const square = useRoom().edition(country).squares[number];
  if (!square) return null;
  const noHotel = square.kind === "street" && !knows("ui.rent.hotel", country);
  const [least, most] = [square.rents[0], square.rents.at(noHotel ? -2 : -1)];
  return (
    <DeedFace {...deed} class="lot">
      {children && <span class="lot-terms">{children}</span>}{" "}
      <small>
        {square.kind === "utility"
          ? tell("ui.lot.utility", { least, most })
          : least === most
            ? tell("ui.deed.rentNow", { country, rent: most })
            : tell("ui.lot.rent", { country, least, most })}
      </small>
    </DeedFace>
  );
}
