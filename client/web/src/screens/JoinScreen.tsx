import { Controls } from "../actions/Controls";
import { Standings } from "../news/Standings";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { useWords } from "../words/words";
import { Welcome } from "./Welcome";

/** For a guest: someone with the room code and no seat. */
export function JoinScreen() {
  const room = useRoom();
  const { say, player: nameOf } = useWords();
  const { standings } = room.world;
  const joins = room.offered({ place: "door" });
  const listed = joins
    .filter(({ player }) => player)
    .sort((one, other) => nameOf(one.player).localeCompare(nameOf(other.player)));
  const unlisted = joins.filter(({ player }) => !player);

  return (
    <Welcome>
      {listed.length > 0 && (
        <Card title={say("ui.join.tap")}>
          <Controls actions={listed} />
        </Card>
      )}
      {unlisted.length > 0 && (
        <Card title={say(listed.length > 0 ? "ui.join.unlisted" : "ui.join.title")}>
          <Controls actions={unlisted} stacked />
        </Card>
      )}
      {standings ? (
        <Standings standings={standings} />
      ) : (
        joins.length === 0 && <p class="note">{say("ui.join.closed")}</p>
      )}
    </Welcome>
  );
}
