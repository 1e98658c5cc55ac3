import { useRef, useState } from "preact/hooks";
import { Flag } from "../design/Flag";
import { useTranslator } from "../i18n/translator";
import { usePanelRequests } from "../player/panelRequests";
import { useRoom } from "../room/context";
import { SteadyMoneyNote } from "../wallet/SteadyMoneyNote";
import { Tabs } from "../widgets/Tabs";
import { accountOf } from "./accounts";
import { tradedCurrencies } from "./currencies";
import { CurrencyCard } from "./CurrencyCard";
import { FixingTicket } from "./FixingTicket";
import { chosenCurrencies } from "./LazyMarket";
import { BorrowForm, Loans } from "./Loans";
import { LastFixingNote } from "./NextFixing";
import type { Wish } from "./OrderForm";
import { PolicyVote } from "./PolicyVote";

/** A player's page of the market: their orders, one currency to deal in, and their loans. */
export function MarketPanel({ player }: { player: string }) {
  const room = useRoom();
  const { tell, table } = useTranslator();
  const account = accountOf(room, player);
  const traded = tradedCurrencies(room);
  const [chosen, setChosen] = useState(
    chosenCurrencies.get(player) ?? account.telegrams[0]?.country ?? room.player(player)?.country,
  );
  const [wish, setWish] = useState<Wish>();
  const ticket = useRef<HTMLElement>(null);
  const votes = room.world.market?.lastFixing ? [] : room.offered({ kind: "votePolicy", player });
  const currency = traded.find(({ country }) => country === chosen) ?? traded[0];

  function choose(country: string | undefined, wished?: Wish) {
    if (country) chosenCurrencies.set(player, country);
    setChosen(country ?? chosen);
    setWish(wished);
  }
  usePanelRequests(player, (panel) => panel === "market" && choose(chosenCurrencies.get(player)));

  function showOrder() {
    setWish(undefined);
    ticket.current?.focus();
  }

  return (
    <div class="stack market-panel">
      <section ref={ticket} tabIndex={-1} aria-label={tell("market.orders")}>
        <FixingTicket account={account} />
      </section>
      <LastFixingNote />
      {traded.length > 1 && (
        <Tabs
          look="chips"
          label={tell("market.currencies")}
          tabs={traded.map(({ country }) => ({
            id: country,
            label: table(country),
            icon: <Flag country={country} />,
            badge: account.telegrams.filter((telegram) => telegram.country === country).length,
          }))}
          current={currency?.country ?? ""}
          onChange={choose}
        />
      )}
      {currency ? (
        <CurrencyCard
          key={currency.country}
          {...{ currency, account, wish }}
          onWish={setWish}
          onOrdered={showOrder}
        />
      ) : (
        <p class="note">{tell("market.allFixed")}</p>
      )}
      <Loans account={account} onBuyBack={(country, wanted) => choose(country, { way: "buy", wanted })} />
      {votes.map((action) => (
        <PolicyVote key={action.country} action={action} vote={account.policyVotes[action.country]} />
      ))}
      {currency && <BorrowForm key={`loan ${currency.country}`} {...{ player, currency }} />}
      <SteadyMoneyNote />
    </div>
  );
}
