import { greatest } from "d3-array";
import type { CurrencySeries } from "../../gen/protos/debrief_pb";
import { useTranslator } from "../../i18n/translator";
import { SelectField, type Option } from "../../widgets/fields";
import { useChoice } from "../choices";

/** The currency that is picked, or else the one of most `interest`, and the field to pick another. */
export function useCurrency(currencies: CurrencySeries[], interest: (currency: CurrencySeries) => number) {
  const { tell, table } = useTranslator();
  const [picked, setPicked] = useChoice("pick");
  const currency = currencies.find(({ country }) => country === picked) ?? greatest(currencies, interest);
  const picker = currencies.length > 1 && (
    <SelectField
      label={tell("debrief.country")}
      value={currency?.country ?? ""}
      onChange={setPicked}
      options={currencies.map(({ country }): Option => [country, table(country)])}
    />
  );
  return { currency, picker };
}
