import { groupColour, type DeedProps } from "../board/deeds";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";

/** What a buyer wants to know of a deed, without having to find it on the board. */
export function DeedSummary({ player, country, number }: DeedProps) {
  const room = useRoom();
  const { tell, knows } = useTranslator();
  const { squares } = room.edition(country);
  const square = squares[number];
  if (!square) return null;
  const count = squares.filter(({ group }) => group === square.group).length;
  const held = room
    .board(country)
    .deeds.filter((deed) => deed.owner === player && squares[deed.square]?.group === square.group).length;
  const noHotel = square.kind === "street" && !knows("ui.rent.hotel", country);
  const [least, most] = [square.rents[0], square.rents.at(noHotel ? -2 : -1)];
  return (
    <div class="lot" style={{ borderLeftColor: groupColour(square) }}>
      {square.kind !== "utility" && (
        <div>
          {least === most
            ? tell("ui.deed.rentNow", { country, rent: most })
            : tell("ui.lot.rent", { country, least, most })}
        </div>
      )}
      <div>{tell("ui.lot.group", { held, count })}</div>
    </div>
  );
}
