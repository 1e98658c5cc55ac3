import { CountryName } from "../design/Flag";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { inGroups } from "./inGroups";
import { Sheet } from "./Sheet";
import { useQrCode } from "./useQrCode";

const SLIPS_A_PAGE = 4;

/** The keys to the tables' own screens, which the facilitator keeps. */
export function ScreenSlips() {
  return inGroups(useRoom().countryIds, SLIPS_A_PAGE).map((countries) => (
    <Sheet key={countries[0]}>
      {countries.map((country) => (
        <Slip key={country} country={country} />
      ))}
    </Sheet>
  ));
}

function Slip({ country }: { country: string }) {
  const url = useRoom().viewer.tableUrls[country] ?? "";
  const { tell } = useTranslator();
  const code = useQrCode(url);
  return (
    <div class="screen-slip" aria-busy={!code}>
      {code && <img src={code} alt="" />}
      <div>
        <h2>
          <CountryName country={country} />
        </h2>
        <p>{tell("print.slip.scan")}</p>
        <p>
          <strong>{tell("print.slip.keep")}</strong>
        </p>
        <p class="address">{url}</p>
      </div>
    </div>
  );
}
