import { Ticket } from "../design/papers";
import type { MarketAccount } from "../gen/protos/market_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { describeFill } from "./describeFill";
import { NextFixing } from "./NextFixing";
import { OpenOrders } from "./OpenOrders";

/** What waits for the next fixing, or else what the player got at their last. */
export function FixingTicket({ account }: { account: MarketAccount }) {
  const translator = useTranslator();
  const { fixingSeconds: seconds } = useRoom().settings;
  const { orders, fills } = account;
  return (
    <Ticket class="fixing-ticket" stub={<NextFixing />}>
      <div aria-live="polite">
        {orders.length > 0 ? (
          <OpenOrders account={account} />
        ) : fills.length > 0 ? (
          fills.map((fill, place) => (
            <p key={`${account.fixing} ${place}`} class="filled">
              {describeFill(fill, translator)}
            </p>
          ))
        ) : (
          <p>{translator.tell("market.explained", { seconds })}</p>
        )}
      </div>
    </Ticket>
  );
}
