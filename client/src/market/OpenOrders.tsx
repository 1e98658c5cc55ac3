import { ActionButton } from "../actions/ActionButton";
import { detailsOf } from "../actions/offered";
import type { MarketAccount } from "../gen/protos/market_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";

export function OpenOrders({ account: { player, orders } }: { account: MarketAccount }) {
  const room = useRoom();
  const { tell } = useTranslator();
  return (
    <ul class="open-orders">
      {orders.map(({ fromCountry: country, toCountry, amount, borrowed }) => {
        const withdrawal = room
          .offered({ kind: "withdrawOrder", player, country })
          .find((action) => detailsOf(action).toCountry === toCountry);
        const facts = { country, currency: room.edition(toCountry).currency };
        return (
          <li key={`${country} ${toCountry}`}>
            <div>
              {amount > borrowed && (
                <div>{tell("market.order", { ...facts, amount: amount - borrowed })}</div>
              )}
              {borrowed > 0n && <div>{tell("market.order.bet", { ...facts, amount: borrowed })}</div>}
            </div>
            {withdrawal && <ActionButton action={withdrawal}>{tell("ui.do.withdrawOrder")}</ActionButton>}
          </li>
        );
      })}
    </ul>
  );
}
