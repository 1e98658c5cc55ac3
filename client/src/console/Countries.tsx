import { Controls } from "../actions/Controls";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { Erasure } from "./Erasure";
import { AppointForm, SetRateForm } from "./government";
import { Control } from "./offers";

export function Countries() {
  const room = useRoom();
  const { flagged } = useWords();
  return (
    <div class="cards">
      {room.countryIds.map((country) => (
        <Card key={country} title={flagged(country)}>
          <Government country={country} />
        </Card>
      ))}
    </div>
  );
}

/** A country's citizens, offices, rate and anthem. */
export function Government({ country }: { country: string }) {
  const room = useRoom();
  const { say } = useWords();
  const { anthemTitle, anthemLines } = room.nation(country);
  const citizens = room.nation(country).citizens.join();
  return (
    <>
      <p>{say(citizens ? "ui.country.citizens" : "ui.country.noCitizens", { citizens })}</p>
      <Controls actions={room.offered({ kind: "appoint", country })} form={AppointForm} stacked />
      <Control kind="setRate" form={SetRateForm} country={country} />
      <Control kind="chooseAnthem" country={country} />
      {(anthemTitle || anthemLines) && <Erasure paper="anthem" country={country} />}
    </>
  );
}
