import { useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import type { ControlProps } from "../../actions/offered";
import { CountryName } from "../../design/Flag";
import type { CurrencyView } from "../../gen/protos/market_pb";
import { useTranslator } from "../../i18n/translator";
import { describePolicy, POLICIES } from "../../market/policies";
import { Price, PriceChart } from "../../market/Price";
import { Reserves, ReservesInWords } from "../../market/Reserves";
import { useRoom } from "../../room/context";
import { SelectField } from "../../widgets/fields";
import { offerOf } from "../CommandControl";

const REGIMES = ["fixed", "peg", "float"] as const;

interface Props {
  currency: CurrencyView;
}

export function CurrencyLine({ currency }: Props) {
  const room = useRoom();
  const { say, table } = useTranslator();
  const { country, regime, policy } = currency;
  const [setRegime, setPolicy] = [
    offerOf(room, "setRegime", { country }),
    offerOf(room, "setPolicy", { country }),
  ];
  const hasBegun = room.world.phase !== "lobby";
  return (
    <section class="currency-line" aria-label={table(country)}>
      <header>
        <h3>
          <CountryName country={country} />
        </h3>
        {hasBegun && (regime !== "fixed" || country !== room.firstCountry) && <Price currency={currency} />}
      </header>
      {hasBegun && (
        <div class="currency-figure">
          {regime === "float" && <PriceChart currency={currency} />}
          {regime === "peg" && <Reserves currency={currency} />}
          {regime === "peg" && <ReservesInWords currency={currency} />}
        </div>
      )}
      {setRegime ? (
        <RegimeForm key={regime} action={setRegime} currency={currency} />
      ) : (
        <span class="tag">{say({ key: `market.regime.${regime}` })}</span>
      )}
      {setPolicy && <PolicyForm key={`policy ${policy}`} action={setPolicy} currency={currency} />}
    </section>
  );
}

function RegimeForm({ action, currency }: ControlProps & Props) {
  const { tell } = useTranslator();
  const [regime, setRegime] = useState(currency.regime);
  return (
    <ActionForm
      action={action}
      incomplete={regime === currency.regime}
      filling={{ kind: { case: "setRegime", value: { regime } } }}
    >
      <SelectField
        label={tell("market.regime")}
        options={REGIMES.map((name) => [name, tell(`market.regime.${name}`)])}
        value={regime}
        onChange={setRegime}
      />
    </ActionForm>
  );
}

function PolicyForm({ action, currency }: ControlProps & Props) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell, say } = translator;
  const [policy, setPolicy] = useState(currency.policy);
  const nameOf = (name: string) => say({ key: `market.policy.${name}` });
  const effect = describePolicy(policy, currency.country, room, translator);
  const votes = POLICIES.filter((name) => currency.policyVotes[name]).map((name) =>
    tell("market.votesFor", { policy: nameOf(name), count: currency.policyVotes[name] }),
  );
  return (
    <div class="currency-policy">
      <ActionForm
        action={action}
        incomplete={policy === currency.policy}
        warning={policy === "let_go" ? effect : undefined}
        filling={{ kind: { case: "setPolicy", value: { policy } } }}
      >
        <SelectField
          label={tell("market.policy")}
          options={POLICIES.map((name) => [name, nameOf(name)])}
          value={policy}
          onChange={setPolicy}
        />
      </ActionForm>
      <p>
        {effect} <b>{votes.join(" ")}</b>
      </p>
    </div>
  );
}
