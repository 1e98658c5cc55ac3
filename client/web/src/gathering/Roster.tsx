import { useState } from "preact/hooks";
import { useAsk } from "../gateway/context";
import type { PlayerView } from "../gen/protos/views_pb";
import { useRoom } from "../room/context";
import { tableOf } from "../room/room";
import { Button } from "../widgets/Button";
import { Card } from "../widgets/Card";
import { PlayerName } from "../widgets/Token";
import { useWords } from "../words/words";

/** Who belongs to one table. The facilitator also gets the links to its screen and to each seat. */
export function Roster({ country }: { country: string }) {
  const room = useRoom();
  const { say, flagged } = useWords();
  const players = room.world.players.filter((player) => tableOf(player) === country);
  return (
    <Card title={flagged(country)} aside={<TableLink country={country} />}>
      {players.length === 0 && <p class="faint">{say("ui.table.empty")}</p>}
      <ul class="rows">
        {players.map((player) => (
          <RosterLine key={player.id} player={player} />
        ))}
      </ul>
    </Card>
  );
}

export function TableLink({ country }: { country: string }) {
  const url = useRoom().viewer.tableUrls[country];
  const { say } = useWords();
  if (!url) return null;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {say("ui.roster.tableScreen")}
    </a>
  );
}

function RosterLine({ player }: { player: PlayerView }) {
  const { viewer, world, settings } = useRoom();
  const { say, tell } = useWords();
  const passport = player.passportSigned ? "ui.status.unvalidated" : "ui.status.unsigned";
  const remarks = [
    player.bot && say("ui.status.bot"),
    viewer.role === "facilitator" && !player.bot && !player.joined && say("ui.status.absent"),
    player.status !== "playing" && tell({ key: `ui.status.${player.status}` }),
    world.phase === "lobby" && settings.passports === "required" && !player.passportValid && say(passport),
  ];
  return (
    <li>
      <div>
        <PlayerName player={player.id} />
        <small>{remarks.filter(Boolean).join(" · ")}</small>
      </div>
      {viewer.role === "facilitator" && !player.bot && <SeatLink player={player.id} />}
    </li>
  );
}

/** Hidden until asked for: the console may be on a projector, and the link is the seat's key. */
function SeatLink({ player }: { player: string }) {
  const ask = useAsk();
  const { say } = useWords();
  const [url, setUrl] = useState<string>();
  const toggle = async () => setUrl(url ? undefined : (await ask("issueKey", { player }))?.url);
  return (
    <>
      <Button tone="quiet" onClick={() => void toggle()}>
        {say(url ? "ui.close" : "ui.roster.seatLink")}
      </Button>
      {url && (
        <p class="note seat-link">
          {say("ui.roster.seatHelp", { player })}{" "}
          <a href={url} target="_blank" rel="noreferrer">
            {url}
          </a>
        </p>
      )}
    </>
  );
}
