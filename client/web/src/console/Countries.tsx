import { Controls } from "../actions/Controls";
import { OpenBallot } from "../ballots/OpenBallot";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { useWords } from "../words/words";

/** Each country's citizens, offices, rate, ballots and anthem. */
export function Countries() {
  const room = useRoom();
  const { say, flagged } = useWords();
  return (
    <div class="cards">
      {room.world.nations.map(({ country, citizens }) => (
        <Card key={country} title={flagged(country)}>
          <p>
            {say(citizens.length ? "ui.country.citizens" : "ui.country.noCitizens", {
              citizens: citizens.join(),
            })}
          </p>
          <OpenBallot country={country} />
          <Controls actions={room.offered({ place: "government", country })} stacked />
          <Controls actions={room.offered({ place: "anthem", country })} stacked />
        </Card>
      ))}
    </div>
  );
}
