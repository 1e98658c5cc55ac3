import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { byName } from "../i18n/byName";
import { useWords } from "../i18n/translator";
import { Standings } from "../news/Standings";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { TextField } from "../widgets/fields";
import { formerSeat } from "./formerSeat";
import { isFoundBy } from "./nameSearch";
import { Welcome } from "./Welcome";

/** A class's names are taken in at a glance. A whole year's are not. */
const LONGEST_UNSEARCHED = 24;

/** For a guest: someone with the room code and no seat. */
export function JoinScreen() {
  const room = useRoom();
  const { say, player: nameOf } = useWords();
  const { standings, phase, locked, closed } = room.world;
  const [sought, setSought] = useState("");
  const joins = room.offered({ place: "join" });
  const listed = byName(joins, ({ player }) => nameOf(player)).filter(({ player }) => player);
  const found = listed.filter(({ player }) => isFoundBy(nameOf(player), sought));
  const unlisted = joins.filter(({ player }) => !player);
  const former = formerSeat(room);
  const reopened = phase !== "lobby" && listed.length > 0;
  const mayReturn = listed.some(({ player }) => player === former?.player);

  return (
    <Welcome>
      {former && !mayReturn && (
        <p class="warning" role="alert">
          {say(closed ? "ui.join.lost" : former.removed ? "ui.now.removed" : "ui.join.elsewhere", {
            player: former.player,
          })}
        </p>
      )}
      {listed.length > 0 && (
        <Card title={say("ui.join.tap")}>
          {reopened && <p>{say("ui.join.again")}</p>}
          {(listed.length > LONGEST_UNSEARCHED || sought) && (
            <TextField label={say("ui.join.find")} value={sought} onChange={setSought} />
          )}
          <div class="names">
            <Controls actions={found} />
          </div>
          <p class="announced" aria-live="polite">
            {found.length === 0 && say("ui.join.noMatch")}
          </p>
        </Card>
      )}
      {unlisted.length > 0 && (
        <Card title={say(listed.length > 0 ? "ui.join.unlisted" : "ui.join.title")}>
          {closed && <p>{say("ui.join.begun")}</p>}
          <Controls actions={unlisted} stacked />
        </Card>
      )}
      {standings ? (
        <Standings standings={standings} />
      ) : (
        joins.length === 0 && <p class="note">{say(locked ? "refusal.room_locked" : "ui.join.closed")}</p>
      )}
    </Welcome>
  );
}
