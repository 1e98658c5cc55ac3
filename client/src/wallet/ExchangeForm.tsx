import { useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { quote } from "../room/rates";
import { Button } from "../widgets/Button";
import { NumberField, wholeNumber } from "../widgets/numberFields";
import { CountryPicker } from "../widgets/pickers";

interface Props extends ControlProps {
  /** What it opens with: the currency to buy, and all that can be spent. */
  to?: string;
  all?: boolean;
}

export function ExchangeForm({ action, to: suggested, all }: Props) {
  const { country, countries, most, player } = action;
  const room = useRoom();
  const { tell } = useTranslator();
  const [wanted, setWanted] = useState(suggested ?? room.player(player)?.country ?? "");
  const [typed, setTyped] = useState(all ? String(most) : "");
  const toCountry = countries.includes(wanted) ? wanted : (countries[0] ?? "");
  const amount = wholeNumber(typed);
  const [from, to] = [room.nation(country).rate, room.nation(toCountry).rate];

  return (
    <ActionForm
      action={action}
      tone="main"
      filling={{ kind: { case: "exchange", value: { toCountry, amount } } }}
      onAccepted={() => setTyped("")}
      stacked
    >
      <CountryPicker
        label={tell("ui.exchange.to")}
        among={countries}
        value={toCountry}
        onChange={setWanted}
      />
      <div class="fields">
        <NumberField
          label={tell("ui.exchange.amount", { country, most })}
          country={country}
          least={1n}
          most={most}
          required
          value={typed}
          onChange={setTyped}
        />
        <Button onClick={() => setTyped(String(most))}>{tell("ui.exchange.all")}</Button>
      </div>
      <output>
        {from &&
          to &&
          tell("ui.exchange.preview", { country, toCountry, ...quote(amount || most, from, to) })}
      </output>
    </ActionForm>
  );
}
