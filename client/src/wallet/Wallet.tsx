import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { Counter } from "../design/Counter";
import { CountryName } from "../design/Flag";
import { Banknote } from "../design/papers";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { CountryPicker } from "../widgets/pickers";
import { Holdings } from "./Holdings";
import { cashInAll, homeOf, HomePrice } from "./HomePrice";
import { SteadyMoneyNote } from "./SteadyMoneyNote";
import "./wallet.css";

export function Wallet({ player, children }: { player: string; children?: ComponentChildren }) {
  const room = useRoom();
  const { tell, money } = useTranslator();
  const here = room.player(player)?.country;
  const accounts = room.countryIds.filter((country) => country === here || room.cash(player, country) > 0n);

  return (
    <div class="stack">
      <section class="cash-pocket" aria-label={tell("ui.wallet.cash")}>
        <ul class="banknotes">
          {accounts.map((country) => (
            <li key={country}>
              <Banknote country={country} issuer={<CountryName country={country} />}>
                <Counter amount={room.cash(player, country)} format={(sum) => money(sum, country)} />{" "}
                <HomePrice player={player} country={country} amount={room.cash(player, country)} />
              </Banknote>
            </li>
          ))}
        </ul>
        <dl class="figures">
          <div>
            <dt>{tell("ui.wallet.total")}</dt>
            <dd>{money(cashInAll(player, room), homeOf(player, room))}</dd>
          </div>
          <div>
            <dt>{tell("ui.wallet.netWorth")}</dt>
            <dd>{money(room.netWorth(player), room.firstCountry)}</dd>
          </div>
        </dl>
        <SteadyMoneyNote />
      </section>
      <Holdings player={player} />
      <ExchangeCard player={player} />
      {children}
    </div>
  );
}

function ExchangeCard({ player }: { player: string }) {
  const room = useRoom();
  const exchanges = room.offered({ place: "exchange", player });
  const { tell } = useTranslator();
  const [from, setFrom] = useState("");
  // Not simply the first, which may become another currency once some has been bought.
  const wanted = from || room.player(player)?.country;
  const chosen = exchanges.find(({ country }) => country === wanted) ?? exchanges[0];
  if (!chosen) return null;
  return (
    <Card title={tell("ui.exchange.title")}>
      <div class="exchange-form">
        <CountryPicker
          label={tell("ui.exchange.from")}
          among={exchanges.map(({ country }) => country)}
          value={chosen.country}
          onChange={setFrom}
        />
        <Controls actions={[chosen]} stacked />
      </div>
    </Card>
  );
}
