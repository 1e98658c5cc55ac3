import { Counter } from "../../design/Counter";
import { CountryName } from "../../design/Flag";
import type { CurrencyView } from "../../gen/protos/market_pb";
import { useTranslator } from "../../i18n/translator";
import { NextFixing } from "../../market/NextFixing";
import { Reserves } from "../../market/Reserves";
import { useRoom } from "../../room/context";
import { Fitted } from "../Fitted";

/** A peg's gold beneath the map, with the time that is left to sell. */
export function PegBand({ currency }: { currency: CurrencyView }) {
  const { tell, say } = useTranslator();
  const { country, policy } = currency;
  return (
    <section class="peg-band night" aria-label={tell("market.peg.of", { country })}>
      <Fitted class="peg-country">
        <h2>
          <CountryName country={country} />
        </h2>
        <p class="sign">{say({ key: `market.peg.state.${policy}` })}</p>
      </Fitted>
      <Reserves currency={currency} />
      <Fitted class="peg-sums">
        <PegSums currency={currency} />
      </Fitted>
      <NextFixing />
    </section>
  );
}

export function PegSums({ currency: { reserves, offered } }: { currency: CurrencyView }) {
  const { firstCountry } = useRoom();
  const { tell, money } = useTranslator();
  const format = (amount: bigint) => money(amount, firstCountry);
  return (
    <dl>
      <div>
        <dt>{tell("market.reserves")}</dt>
        <dd>
          <Counter amount={reserves} format={format} />
        </dd>
      </div>
      <div class={offered > 0n ? "selling" : ""}>
        <dt>{tell("market.offered")}</dt>
        <dd>
          <Counter amount={offered > 0n ? offered : 0n} format={format} />
        </dd>
      </div>
    </dl>
  );
}
