import type { Standings } from "../../gen/protos/views_pb";
import { useTranslator } from "../../i18n/translator";
import { Sketch } from "../../passport/Sketch";
import { useDrawings } from "../../passport/useDrawings";
import { useRoom } from "../../room/context";
import { Token } from "../../widgets/Token";
import { topCountries, topPlayers } from "../topFive";
import { Awards } from "./Awards";
import { Podium } from "./Podium";
import "./results.css";
import { Winners } from "./Winners";

const CONFETTI = 36;

/** How the game ended: the best players, the best countries, and the awards. */
export function FinalResults({ standings }: { standings: Standings }) {
  const room = useRoom();
  const { tell, player, country } = useTranslator();
  const players = topPlayers(standings, room);
  return (
    <div class="final-results">
      <div class="confetti" aria-hidden="true">
        {Array.from({ length: CONFETTI }, (_, piece) => (
          <i key={piece} style={{ "--piece": String(piece), "--lag": String((piece * 7) % 11) }} />
        ))}
      </div>
      <Winners places={players} />
      <div class="podiums">
        <Podium
          title={tell("ui.podium.players")}
          places={players}
          figure={(id) => <Face player={id} />}
          name={player}
        />
        {room.countries.length > 1 && (
          <Podium
            title={tell("ui.podium.countries")}
            places={topCountries(standings).slice(0, 3)}
            figure={(id) => room.edition(id).flag}
            name={country}
          />
        )}
      </div>
      <Awards />
    </div>
  );
}

/** The portrait in a player's passport, or else their token. */
function Face({ player }: { player: string }) {
  const { tell } = useTranslator();
  const strokes = useDrawings(player)?.portrait?.strokes;
  return strokes?.length ? (
    <Sketch label={tell("ui.passport.portrait")} strokes={strokes} />
  ) : (
    <Token player={player} />
  );
}
