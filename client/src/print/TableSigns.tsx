import { CountryName } from "../design/Flag";
import { useCountryLook } from "../design/countryLook";
import type { Viewer } from "../gen/protos/gateway_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { notableRuleSet } from "../rules/localRules";
import { Sheet } from "./Sheet";
import { useQrCode } from "./useQrCode";

/** Paper outlasts a rehearsal, so it bears the real game's code. */
export function printedUrl({ joinUrl, printedCode }: Viewer): string {
  return joinUrl.replace(/[^/]*$/, printedCode);
}

/** A page for each table, to fold into a tent. Everyone sees it, so it bears the room code and no key. */
export function TableSigns() {
  const { countryIds, viewer } = useRoom();
  const code = useQrCode(printedUrl(viewer));
  if (!code) return <div aria-busy="true" />;
  return countryIds.map((country) => (
    <Sheet key={country} class="table-sign">
      <Face country={country} code={code} />
      <Face country={country} code={code} />
    </Sheet>
  ));
}

function Face({ country, code }: { country: string; code: string }) {
  const room = useRoom();
  const translator = useTranslator();
  const { currency, symbol } = room.edition(country);
  const ruleSet = notableRuleSet(country, room, translator);
  return (
    <div class="face">
      <h1 class="country patterned" style={useCountryLook(country)}>
        <CountryName country={country} />
      </h1>
      <img class="code" src={code} alt="" />
      <div>
        <p>{translator.tell("print.sign.scan")}</p>
        <p class="address">{printedUrl(room.viewer)}</p>
        <p>
          {translator.tell("ui.roomCode")}
          <strong>{room.viewer.printedCode}</strong>
        </p>
        <p class="faint">{translator.tell("print.sign.currency", { currency, symbol })}</p>
        {ruleSet && <p>{ruleSet}</p>}
      </div>
    </div>
  );
}
