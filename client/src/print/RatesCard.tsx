import { useContext } from "preact/hooks";
import { CountryName, Flag } from "../design/Flag";
import { CatalogueContext } from "../i18n/context";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { rateOf } from "../room/rates";
import { FittedSheet } from "./Sheet";

const MOST_COLUMNS = 6;

/** What each currency buys of every other, or in a large room of the first country's alone. */
export function RatesCard() {
  const room = useRoom();
  const { tell, money } = useTranslator();
  const { numbers } = useContext(CatalogueContext);
  const paid = room.countryIds.length > MOST_COLUMNS ? [room.firstCountry] : room.countryIds;
  const bought = (from: string, to: string) =>
    numbers.format(Number((rateOf(room, to) / rateOf(room, from)).toPrecision(4)));

  return (
    <FittedSheet class="rates-card">
      <h1>{tell("ui.rates")}</h1>
      <p>
        {tell(room.settings.devaluation || room.world.market ? "print.rates.moving" : "rules.rates.fixed")}
      </p>
      <table>
        <thead>
          <tr>
            <th>{tell("print.rates.buys")}</th>
            {paid.map((country) => (
              <th key={country}>
                <Flag country={country} /> <span>{money(1, country)}</span>
              </th>
            ))}
            <th>{tell("print.rates.salary")}</th>
          </tr>
        </thead>
        <tbody>
          {room.countryIds.map((country) => (
            <tr key={country}>
              <th>
                <CountryName country={country} /> <small>{room.edition(country).currency}</small>
              </th>
              {paid.map((from) => (
                <td key={from}>{from === country ? "–" : bought(from, country)}</td>
              ))}
              <td>{money(room.edition(country).salary, country)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </FittedSheet>
  );
}
