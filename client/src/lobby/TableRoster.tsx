import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { statusOf, tableOf } from "../room/room";
import { Card } from "../widgets/Card";
import { PlayerName } from "../widgets/Token";

/** Who belongs to one table. */
export function TableRoster({ country }: { country: string }) {
  const room = useRoom();
  const { tell, table } = useTranslator();
  const players = room.world.players.filter((player) => tableOf(player) === country);
  return (
    <Card title={table(country)} country={country}>
      {players.length === 0 && <p class="faint">{tell("ui.table.empty")}</p>}
      <ul class="rows">
        {players.map((player) => (
          <RosterLine key={player.id} player={player} />
        ))}
      </ul>
    </Card>
  );
}

function RosterLine({ player }: { player: PlayerView }) {
  const { world, settings } = useRoom();
  const { tell, say } = useTranslator();
  const passport = player.passportSigned ? "ui.status.unvalidated" : "ui.status.unsigned";
  const remarks = [
    player.bot && tell("ui.status.bot"),
    player.status !== "playing" && say({ key: `ui.status.${statusOf(player)}` }),
    world.phase === "lobby" && settings.passports === "required" && !player.passportValid && tell(passport),
  ];
  return (
    <li>
      <div>
        <PlayerName player={player.id} />
        <small>{remarks.filter(Boolean).join(" · ")}</small>
      </div>
    </li>
  );
}
