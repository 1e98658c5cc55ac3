import { Controls } from "../../actions/Controls";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Card } from "../../widgets/Card";
import { CommandControl } from "../CommandControl";
import { EraseButton } from "../EraseButton";
import { AppointForm, SetRateForm } from "./forms";

export function Countries() {
  const room = useRoom();
  const { table } = useTranslator();
  return (
    <div class="cards">
      {room.countryIds.map((country) => (
        <Card key={country} country={country} title={table(country)}>
          <CountryControls country={country} />
        </Card>
      ))}
    </div>
  );
}

/** A country's citizens, offices, rate and anthem. */
export function CountryControls({ country }: { country: string }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const { anthemTitle, anthemLines } = room.nation(country);
  const citizens = room.nation(country).citizens.join();
  return (
    <>
      <p>{tell(citizens ? "ui.country.citizens" : "ui.country.noCitizens", { citizens })}</p>
      <Controls actions={room.offered({ kind: "appoint", country })} form={AppointForm} stacked />
      <CommandControl kind="setRate" form={SetRateForm} country={country} />
      <CommandControl kind="chooseAnthem" country={country} />
      {(anthemTitle || anthemLines) && <EraseButton paper="anthem" country={country} />}
    </>
  );
}
