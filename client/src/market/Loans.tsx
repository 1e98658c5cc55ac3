import { useState } from "preact/hooks";
import { ActionButton } from "../actions/ActionButton";
import { ActionForm } from "../actions/ActionForm";
import type { Offered } from "../actions/offered";
import type { CurrencyView, MarketAccount } from "../gen/protos/market_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { HomePrice } from "../wallet/HomePrice";
import { Button } from "../widgets/Button";
import { Card, Fold } from "../widgets/Card";
import { NumberField, wholeNumber } from "../widgets/numberFields";
import { currencyOf } from "./currencies";
import { useEnding } from "./NextFixing";
import { ordersFor } from "./OrderForm";

/** The offer's limit is in steady money. */
export const mostToBorrow = ({ most }: Offered, { value }: CurrencyView) =>
  BigInt(Math.floor(Number(most) / value));

interface Props {
  account: MarketAccount;
  /** A loan is repaid in its own currency, which whoever has bet against it must first buy. */
  onBuyBack?: (country: string, missing: bigint) => void;
}

export function Loans({ account: { player, loans }, onBuyBack }: Props) {
  const room = useRoom();
  const { tell } = useTranslator();
  const ending = useEnding();
  const owing = room.countryIds.filter((country) => loans[country]);
  if (owing.length === 0) return null;
  return (
    <Card title={tell("market.loans")}>
      <ul class="rows">
        {owing.map((country) => {
          const [owed = 0n, cash] = [loans[country], room.cash(player, country)];
          const [repayment] = room.offered({ kind: "repay", player, country });
          const { regime, interestPercent: percent } = currencyOf(room, country) ?? {};
          const canBuy =
            ending !== "closed" && regime !== "fixed" && ordersFor(room, player, country, "buy").length > 0;
          return (
            <li key={country}>
              <div>
                <b>{tell("market.owe", { country, amount: owed })}</b>
                <HomePrice {...{ player, country }} amount={owed} />
                {Boolean(percent) && <small>{tell("market.loan.interest", { percent })}</small>}
                {cash < owed && (
                  <small>{tell("market.loan.missing", { country, amount: owed - cash })}</small>
                )}
              </div>
              <div class="controls">
                {onBuyBack && cash < owed && canBuy && (
                  <Button onClick={() => onBuyBack(country, owed - cash)}>
                    {tell("market.loan.buyBack")}
                  </Button>
                )}
                {repayment && cash > 0n && (
                  <ActionButton action={repayment}>
                    {tell("ui.do.repay", { country, amount: cash < owed ? cash : owed })}
                  </ActionButton>
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

/** Cash to spend, as against a bet. */
export function BorrowForm({ player, currency }: { player: string; currency: CurrencyView }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const [typed, setTyped] = useState("");
  const { country, interestPercent: percent } = currency;
  const action = room
    .offered({ kind: "borrow", player })
    .find(({ countries }) => countries.includes(country));
  const most = action ? mostToBorrow(action, currency) : 0n;
  if (!action || most === 0n) return null;
  return (
    <Fold title={tell("market.borrow", { currency: room.edition(country).currency })}>
      <ActionForm
        action={action}
        filling={{ country, kind: { case: "borrow", value: { amount: wholeNumber(typed) } } }}
        onAccepted={() => setTyped("")}
        stacked
      >
        <NumberField
          label={tell("ui.exchange.amount", { country, most })}
          help={tell("market.borrow.risk", { percent })}
          least={1n}
          {...{ country, most }}
          required
          value={typed}
          onChange={setTyped}
        />
      </ActionForm>
    </Fold>
  );
}
