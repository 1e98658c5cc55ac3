import { ActionButton } from "../actions/ActionButton";
import { detailsOf, type ControlProps } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";

export function AcceptButton({ action }: ControlProps) {
  const offer = useRoom().world.offers.find(({ trade }) => String(trade) === detailsOf(action).trade);
  const cost = { player: action.player, prices: offer?.get?.cash ?? [] };
  return <ActionButton action={action} tone="main" cost={cost} />;
}

/** The same command turns down another's offer, withdraws one's own, and clears away one that has lapsed. */
export function RejectButton({ action }: ControlProps) {
  const { world, lapsedOffers } = useRoom();
  const offer = world.offers.find(({ trade }) => String(trade) === detailsOf(action).trade);
  const lapsed = offer && lapsedOffers.includes(offer.trade);
  const label = offer?.proposer === action.player ? "ui.trade.withdraw" : "ui.do.rejectOffer";
  return (
    <ActionButton action={action}>{useTranslator().tell(lapsed ? "ui.trade.dismiss" : label)}</ActionButton>
  );
}
