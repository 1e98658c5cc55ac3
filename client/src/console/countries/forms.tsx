import { useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import { detailsOf, type ControlProps } from "../../actions/offered";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { spellRate } from "../../room/rates";
import { RateField } from "../../widgets/numberFields";
import { PlayerPicker } from "../../widgets/pickers";

export function SetRateForm({ action }: ControlProps) {
  const room = useRoom();
  const { tell } = useTranslator();
  const [rate, setRate] = useState("");
  const current = room.nation(action.country).rate;
  const currencies = {
    currency: room.edition(action.country).currency,
    first: room.edition(room.firstCountry).currency,
  };
  return (
    <ActionForm
      action={action}
      filling={{ kind: { case: "setRate", value: { rate } } }}
      onAccepted={() => setRate("")}
    >
      <RateField
        label={tell("ui.rate.now", { ...currencies, rate: current && spellRate(current) })}
        placeholder={tell("ui.rate.new")}
        required
        value={rate}
        onChange={setRate}
      />
    </ActionForm>
  );
}

export function AppointForm({ action }: ControlProps) {
  const room = useRoom();
  const { tell } = useTranslator();
  const office = detailsOf(action).office === "banker" ? "banker" : "officer";
  const [chosen, setChosen] = useState<string>();
  const player = chosen ?? room.nation(action.country)[office];
  return (
    <ActionForm action={action} filling={{ player }} onAccepted={() => setChosen(undefined)}>
      <PlayerPicker
        label={tell(`ui.office.${office}`)}
        among={room.playersAt(action.country)}
        none={tell("ui.office.nobody")}
        value={player}
        onChange={setChosen}
      />
    </ActionForm>
  );
}
