import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Offered } from "../actions/offered";
import { useCommand } from "../actions/useCommand";
import { useCountryLook } from "../design/countryLook";
import { CountryName } from "../design/Flag";
import type { CurrencyView, MarketAccount } from "../gen/protos/market_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { mostToBorrow } from "./Loans";
import { useEnding } from "./NextFixing";
import { OrderForm, ordersFor, type Wish } from "./OrderForm";
import { describePolicy } from "./policies";
import { Price, PriceChart, Value } from "./Price";
import { Reserves, ReservesInWords } from "./Reserves";
import { TelegramText } from "./TelegramText";

interface Props {
  currency: CurrencyView;
  account: MarketAccount;
  /** The order that is being filled in. */
  wish: Wish | undefined;
  onWish: (wish: Wish | undefined) => void;
  onOrdered: () => void;
}

/** One currency: its price, what the player has of it, and the three things that they can do about that. */
export function CurrencyCard({ currency, account, wish, onWish, onOrdered }: Props) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell, say, table } = translator;
  const { country, regime, policy, interestPercent: percent } = currency;
  const { player } = account;
  const [cancelled, setCancelled] = useState<Wish["way"]>();
  const ending = useEnding();
  const owed = account.loans[country] ?? 0n;
  const bet = room
    .offered({ kind: "betAgainst", player })
    .find(({ countries }) => countries.includes(country));
  const stake = bet ? mostToBorrow(bet, currency) : 0n;
  const hasOtherCash = room.countryIds.some((other) => other !== country && room.cash(player, other) > 0n);
  const isPossible = (way: Wish["way"]) =>
    ending !== "closed" && ordersFor(room, player, country, way).length > 0;

  function cancel() {
    setCancelled(wish?.way);
    onWish(undefined);
  }

  function ordered() {
    setCancelled(undefined);
    onOrdered();
  }

  return (
    <section class="card currency-card country" style={useCountryLook(country)} aria-label={table(country)}>
      <div class="currency-price">
        <h2>
          <CountryName country={country} />
        </h2>
        <Price currency={currency} />
        <PriceChart currency={currency} />
      </div>
      <Value currency={currency} />
      {regime === "peg" && (
        <div class="peg">
          <Reserves currency={currency} />
          <p>
            <ReservesInWords currency={currency} />{" "}
            {!ending && tell("market.peg.explained", { percent: room.settings.breakPercent })}
          </p>
          {policy !== "none" && (
            <p class="note">
              <b>{say({ key: `market.inForce.${policy}` })}</b>{" "}
              {describePolicy(policy, country, room, translator)}
            </p>
          )}
        </div>
      )}
      {account.telegrams
        .filter((telegram) => telegram.country === country)
        .map((telegram, place) => (
          <TelegramText key={place} telegram={telegram} />
        ))}
      <p class="holding">
        {tell("market.hold", { country, amount: room.cash(player, country) })}{" "}
        {owed > 0n && tell("market.owe", { country, amount: owed })}
      </p>
      {wish && isPossible(wish.way) ? (
        <OrderForm
          key={String(wish.wanted)}
          {...{ player, country, wish }}
          onCancel={cancel}
          onOrdered={ordered}
        />
      ) : (
        <ul class="market-choices">
          {(["sell", "buy"] as const).map((way) => (
            <Choice
              key={way}
              risk={
                way === "buy" && !hasOtherCash
                  ? `${tell("market.buy.risk")} ${tell("market.buy.barred")}`
                  : tell(`market.${way}.risk`)
              }
            >
              <Button disabled={!isPossible(way)} focused={way === cancelled} onClick={() => onWish({ way })}>
                {tell(`market.${way}`)}
              </Button>
            </Choice>
          ))}
          {!ending && (
            <Choice
              risk={tell(stake ? "market.bet.risk" : "market.bet.barred", {
                country,
                amount: stake,
                percent,
              })}
            >
              {bet && stake > 0n ? (
                <BetButton action={bet} country={country} onPlaced={ordered} />
              ) : (
                <Button disabled>{tell("ui.do.betAgainst")}</Button>
              )}
            </Choice>
          )}
        </ul>
      )}
    </section>
  );
}

function Choice({ risk, children }: { risk: string; children: ComponentChildren }) {
  return (
    <li>
      {children}
      <span>{risk}</span>
    </li>
  );
}

/** One tap stakes all that may be borrowed. It can be withdrawn until the fixing. */
function BetButton({
  action,
  country,
  onPlaced,
}: {
  action: Offered;
  country: string;
  onPlaced: () => void;
}) {
  const { tell } = useTranslator();
  const { send, busy } = useCommand(action);
  async function bet() {
    if (await send({ country })) onPlaced();
  }
  return (
    <Button busy={busy} meaning={country} onClick={() => void bet()}>
      {tell("ui.do.betAgainst")}
    </Button>
  );
}
