import { LazyStatement } from "../debrief/LazyStatement";
import { CountryName } from "../design/Flag";
import type { Standings } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { topCountries, topPlayers } from "../news/leaders";
import { Awards } from "../projector/results/Awards";
import { Winners } from "../projector/results/Winners";
import { Scoreboard } from "../projector/Scoreboard";
import { useRoom } from "../room/context";
import { tableOf } from "../room/room";
import { PlayerName } from "../widgets/Token";

/** How the game ended, as far as a shared screen tells it. */
export function TableResults({ standings }: { standings: Standings }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const players = topPlayers(standings, room);
  const { country } = room.viewer;
  const seated = room.world.players.filter(
    (player) => !player.bot && (!country || tableOf(player) === country),
  );
  return (
    <>
      <Winners places={players} />
      <Scoreboard
        title={tell("ui.podium.players")}
        places={players}
        name={(id) => <PlayerName player={id} />}
      />
      {room.countries.length > 1 && (
        <Scoreboard
          title={tell("ui.podium.countries")}
          places={topCountries(standings)}
          name={(id) => <CountryName country={id} />}
        />
      )}
      <Awards />
      {seated.length > 0 && <LazyStatement among={seated} />}
    </>
  );
}
