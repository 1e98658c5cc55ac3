import { useEffect, useRef, useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import type { Offered } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { Button } from "../widgets/Button";
import { NumberField, wholeNumber } from "../widgets/numberFields";
import { CountryPicker } from "../widgets/pickers";
import { currencyOf, likelyCost, likelyToGet } from "./currencies";
import { withinControls } from "./policies";

export interface Wish {
  way: "sell" | "buy";
  /** How much is to be bought, for a loan. */
  wanted?: bigint;
}

interface Order {
  action: Offered;
  from: string;
  to: string;
  /** The currency that is paid or got for the one in question. */
  other: string;
}

/** To buy a currency is to sell another for it. */
export function ordersFor(room: Room, player: string, country: string, way: Wish["way"]): Order[] {
  return room.offered({ kind: "placeOrder", player }).flatMap((action) => {
    const { country: from, countries } = action;
    if (way === "sell")
      return from === country ? countries.map((to) => ({ action, from, to, other: to })) : [];
    return countries.includes(country) ? [{ action, from, to: country, other: from }] : [];
  });
}

const SHARES = { quarter: 4n, half: 2n, all: 1n };

interface Props {
  player: string;
  country: string;
  wish: Wish;
  onCancel: () => void;
  onOrdered: () => void;
}

/** It opens filled in, so that a second tap places the order. */
export function OrderForm({ player, country, wish: { way, wanted }, onCancel, onOrdered }: Props) {
  const room = useRoom();
  const { tell } = useTranslator();
  const orders = ordersFor(room, player, country, way);
  // A seller is safest in a fixed currency, and a buyer pays with what they have most of.
  const merit = ({ action, from, to }: Order) =>
    way === "sell"
      ? Number(currencyOf(room, to)?.regime === "fixed")
      : Number(likelyToGet(room, action.most, from, to));
  const [order, setOrder] = useState(() => [...orders].sort((one, other) => merit(other) - merit(one))[0]);
  const [typed, setTyped] = useState(() => suggested(order));
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => {
    form.current?.focus({ preventScroll: true });
    form.current?.scrollIntoView({ block: "nearest" });
  }, []);

  function suggested(chosen: Order | undefined): string {
    if (!chosen) return "";
    const { action, from, to } = chosen;
    const amount = wanted ? likelyCost(room, wanted, from, to) : (action.most + 1n) / 2n;
    return String(withinControls(room, from, amount < action.most ? amount : action.most));
  }

  function changeOther(other: string) {
    const chosen = orders.find((each) => each.other === other);
    setOrder(chosen);
    if (way === "buy") setTyped(suggested(chosen));
  }

  // What was typed is a sum of the chosen currency, so no other may take its place unasked.
  const offered = orders.find(({ other }) => other === order?.other);
  const amount = wholeNumber(typed);
  return (
    <div ref={form} class="order-form" role="group" aria-label={tell(`market.${way}`)} tabIndex={-1}>
      <CountryPicker
        label={tell(`market.${way}.other`, { currency: room.edition(country).currency })}
        among={orders.map(({ other }) => other)}
        value={offered?.other ?? ""}
        onChange={changeOther}
      />
      {offered && (
        <ActionForm
          action={offered.action}
          label={tell(`market.${way}.confirm`)}
          tone="main"
          filling={{ kind: { case: "placeOrder", value: { toCountry: offered.to, amount } } }}
          onAccepted={onOrdered}
          stacked
        >
          <NumberField
            label={tell("ui.exchange.amount", { country: offered.from, most: offered.action.most })}
            country={offered.from}
            least={1n}
            most={offered.action.most}
            required
            value={typed}
            onChange={setTyped}
          />
          <div class="order-shares">
            {(["quarter", "half", "all"] as const).map((name) => (
              <Button
                key={name}
                onClick={() => setTyped(String((offered.action.most + SHARES[name] - 1n) / SHARES[name]))}
              >
                {tell(`market.share.${name}`)}
              </Button>
            ))}
          </div>
          <output>
            {tell("market.preview", {
              country: offered.to,
              amount: likelyToGet(room, withinControls(room, offered.from, amount), offered.from, offered.to),
              percent: room.settings.feePercent,
            })}
          </output>
        </ActionForm>
      )}
      <Button onClick={onCancel}>{tell("ui.cancel")}</Button>
    </div>
  );
}
