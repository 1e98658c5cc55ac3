import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { byName } from "../i18n/byName";
import { isFoundBy } from "../i18n/nameSearch";
import { useTranslator } from "../i18n/translator";
import { Standings } from "../news/Standings";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { TextField } from "../widgets/fields";
import { formerSeat } from "./formerSeat";
import { JoinLayout } from "./JoinLayout";
import { BackToSeat } from "./seatCode/BackToSeat";

/** A class's names are few enough to read through. A whole year's need a search. */
const LONGEST_UNSEARCHED = 24;

/** For a guest: someone with the room code and no seat. */
export function JoinScreen() {
  const room = useRoom();
  const { tell, player: nameOf } = useTranslator();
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
    <JoinLayout>
      {former && !mayReturn && (
        <p class="warning" role="alert">
          {tell(closed ? "ui.join.lost" : former.removed ? "ui.now.removed" : "ui.join.elsewhere", {
            player: former.player,
          })}
        </p>
      )}
      {phase !== "lobby" && <BackToSeat />}
      {listed.length > 0 && (
        <Card title={tell("ui.join.tap")}>
          {reopened && <p>{tell("ui.join.again")}</p>}
          {(listed.length > LONGEST_UNSEARCHED || sought) && (
            <TextField label={tell("ui.join.find")} value={sought} onChange={setSought} />
          )}
          <div class="names">
            <Controls actions={found} />
          </div>
          <p class="announced" aria-live="polite">
            {found.length === 0 && tell("ui.join.noMatch")}
          </p>
        </Card>
      )}
      {unlisted.length > 0 && (
        <Card title={tell(listed.length > 0 ? "ui.join.unlisted" : "ui.join.title")}>
          {closed && <p>{tell("ui.join.begun")}</p>}
          <Controls actions={unlisted} stacked />
        </Card>
      )}
      {phase === "lobby" && <BackToSeat />}
      {standings ? (
        <Standings standings={standings} />
      ) : (
        joins.length === 0 && <p class="note">{tell(locked ? "refusal.room_locked" : "ui.join.closed")}</p>
      )}
    </JoinLayout>
  );
}
