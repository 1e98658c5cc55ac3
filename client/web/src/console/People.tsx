import { Controls } from "../actions/Controls";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { useWords } from "../words/words";
import { Roster } from "../gathering/Roster";

export function People() {
  const room = useRoom();
  const { say } = useWords();
  const enrolling = room.offered({ place: "roster" });
  return (
    <div class="stack">
      <div class="cards">
        {room.countryIds.map((country) => (
          <Roster key={country} country={country} />
        ))}
      </div>
      {enrolling.length > 0 && (
        <Card title={say("ui.roster.add")}>
          <Controls actions={enrolling} stacked />
        </Card>
      )}
    </div>
  );
}
