import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";

/** Says what net worth is counted in, once the first country's currency is no longer what it was. */
export function SteadyMoneyNote() {
  const room = useRoom();
  const { tell } = useTranslator();
  if (["", "1"].includes(room.world.unit)) return null;
  return (
    <p class="faint">{tell("ui.wallet.steady", { currency: room.edition(room.firstCountry).currency })}</p>
  );
}
