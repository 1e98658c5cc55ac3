import { ActionButton } from "../actions/ActionButton";
import { detailsOf, type ControlProps } from "../actions/offered";
import { useRoom } from "../room/context";
import { useWords } from "../words/words";

/** The same command turns down another's offer and withdraws one's own. */
export function RejectButton({ action }: ControlProps) {
  const offer = useRoom().world.offers.find(({ trade }) => String(trade) === detailsOf(action).trade);
  const label = offer?.proposer === action.player ? "ui.trade.withdraw" : "ui.do.rejectOffer";
  return <ActionButton action={action}>{useWords().say(label)}</ActionButton>;
}
