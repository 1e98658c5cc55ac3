import { Controls } from "../actions/Controls";
import { detailsOf } from "../actions/offered";
import { useRoom } from "../room/context";

/** Build, sell, mortgage and lift, as far as each is offered for one deed. */
export function DeedControls({
  player,
  country,
  number,
}: {
  player: string;
  country: string;
  number: number;
}) {
  const actions = useRoom().offered({ place: "deed", player, country });
  return <Controls actions={actions.filter((action) => detailsOf(action).square === String(number))} />;
}
