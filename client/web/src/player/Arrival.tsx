import { useEffect, useState } from "preact/hooks";
import type { PlayerView } from "../gen/protos/views_pb";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { Button } from "../widgets/Button";
import { useWords, type Words } from "../words/words";

const WALK_MS = 45_000;

/** A token crosses the room at once. Its player must be told to follow it. */
export function Arrival({ me }: { me: PlayerView }) {
  const room = useRoom();
  const words = useWords();
  const { say, flagged } = words;
  const [reached, setReached] = useState(me.journey);
  useEffect(() => {
    const timer = setTimeout(() => setReached(me.journey), WALK_MS);
    return () => clearTimeout(timer);
  }, [me.journey]);

  return (
    <div class="announced" role="status">
      {reached !== me.journey && me.status === "playing" && (
        <div class="spread note arrival">
          <strong>{say("ui.now.walk", { table: flagged(me.country).replace(" ", "\u00a0") })}</strong>{" "}
          <p>{whereToSit(me, room, words)}</p>
          <Button onClick={() => setReached(me.journey)}>{say("ui.now.there")}</Button>
        </div>
      )}
    </div>
  );
}

/** People sit in the order in which they throw. A bot takes no chair. */
function whereToSit(me: PlayerView, room: Room, { say }: Words): string {
  const people = room
    .board(me.country)
    .seats.map(({ player }) => player)
    .filter((player) => player === me.id || !room.player(player)?.bot);
  const place = people.indexOf(me.id);
  if (place < 0) return "";
  if (people.length === 1) return say("ui.now.sitAnywhere");
  const [one, other] = [people.at(place - 1), people[(place + 1) % people.length]];
  return say(one === other ? "ui.now.sitBeside" : "ui.now.sitBetween", { one, other });
}
