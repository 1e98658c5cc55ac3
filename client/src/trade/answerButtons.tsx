import { ActionButton } from "../actions/ActionButton";
import { detailsOf, type ControlProps, type Offered } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";

function useOffer(action: Offered) {
  return useRoom().world.offers.find(({ trade }) => String(trade) === detailsOf(action).trade);
}

export function AcceptButton({ action }: ControlProps) {
  const offer = useOffer(action);
  const cost = { player: action.player, prices: offer?.get?.cash ?? [] };
  return <ActionButton action={action} tone="main" cost={cost} />;
}

/** The same command turns down another's offer, withdraws one's own, and clears away one that has lapsed. */
export function RejectButton({ action }: ControlProps) {
  const { lapsedOffers } = useRoom();
  const offer = useOffer(action);
  const lapsed = offer && lapsedOffers.includes(offer.trade);
  const label = offer?.proposer === action.player ? "ui.trade.withdraw" : "ui.do.rejectOffer";
  return (
    <ActionButton action={action}>{useTranslator().tell(lapsed ? "ui.trade.dismiss" : label)}</ActionButton>
  );
}
