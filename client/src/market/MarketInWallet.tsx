import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { accountOf } from "./accounts";
import { ToMarketButton } from "./LazyMarket";
import { Loans } from "./Loans";
import { OpenOrders } from "./OpenOrders";

/** Net worth counts orders and loans, so the wallet lists them. It also says where the exchange has gone. */
export function MarketInWallet({ player }: { player: string }) {
  const account = accountOf(useRoom(), player);
  const { tell } = useTranslator();
  return (
    <>
      <Loans account={account} />
      <Card title={tell("market.wallet")}>
        {account.orders.length > 0 && <OpenOrders account={account} />}
        <p>{tell("market.wallet.explained")}</p>
        <ToMarketButton tone="main" player={player} />
      </Card>
    </>
  );
}
