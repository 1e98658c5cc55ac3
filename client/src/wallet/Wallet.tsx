import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { CountryPicker } from "../widgets/pickers";
import { Holdings } from "./Holdings";
import { cashInAll, homeOf, HomePrice } from "./HomePrice";
import { SteadyMoneyNote } from "./SteadyMoneyNote";

export function Wallet({ player }: { player: string }) {
  const room = useRoom();
  const { tell, money, flagged } = useTranslator();
  const here = room.player(player)?.country;
  const accounts = room.countryIds.filter((country) => country === here || room.cash(player, country) > 0n);

  return (
    <div class="stack">
      <Card title={tell("ui.wallet.cash")}>
        <dl class="figures">
          {accounts.map((country) => (
            <div key={country}>
              <dt>{flagged(country)}</dt>
              <dd>
                <HomePrice player={player} country={country} amount={room.cash(player, country)} />{" "}
                {money(room.cash(player, country), country)}
              </dd>
            </div>
          ))}
          <div class="total">
            <dt>{tell("ui.wallet.total")}</dt>
            <dd>{money(cashInAll(player, room), homeOf(player, room))}</dd>
          </div>
          <div>
            <dt>{tell("ui.wallet.netWorth")}</dt>
            <dd>{money(room.netWorth(player), room.firstCountry)}</dd>
          </div>
        </dl>
        <SteadyMoneyNote />
      </Card>
      <ExchangeCard player={player} />
      <Holdings player={player} />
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
