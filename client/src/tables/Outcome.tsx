import { LazyStatement } from "../debrief/LazyStatement";
import type { Standings } from "../gen/protos/views_pb";
import { useWords } from "../i18n/translator";
import { Awards } from "../projector/Awards";
import { Scoreboard } from "../projector/Scoreboard";
import { topCountries, topPlayers } from "../projector/topFive";
import { Winners } from "../projector/Winners";
import { useRoom } from "../room/context";
import { tableOf } from "../room/room";
import { PlayerName } from "../widgets/Token";

/** How the game ended, as far as a shared screen tells it. */
export function Outcome({ standings }: { standings: Standings }) {
  const room = useRoom();
  const { say, flagged } = useWords();
  const players = topPlayers(standings, room);
  const { country } = room.viewer;
  const seated = room.world.players.filter(
    (player) => !player.bot && (!country || tableOf(player) === country),
  );
  return (
    <>
      <Winners places={players} />
      <Scoreboard
        title={say("ui.podium.players")}
        places={players}
        name={(id) => <PlayerName player={id} />}
      />
      {room.countries.length > 1 && (
        <Scoreboard title={say("ui.podium.countries")} places={topCountries(standings)} name={flagged} />
      )}
      <Awards />
      {seated.length > 0 && <LazyStatement among={seated} />}
    </>
  );
}
