import { CountryName } from "../../design/Flag";
import type { Standings } from "../../gen/protos/views_pb";
import { useTranslator } from "../../i18n/translator";
import { topCountries, topPlayers } from "../../news/leaders";
import { useRoom } from "../../room/context";
import { Fitted } from "../Fitted";
import { Scoreboard } from "../Scoreboard";
import { Awards } from "./Awards";
import { Podium } from "./Podium";
import "./results.css";
import { useReveal } from "./useReveal";
import { Winners } from "./Winners";

const STREAMERS = 36;

/** How the game ended: the best players, and then the best countries and the awards. */
export function FinalResults({ standings, isCovered }: { standings: Standings; isCovered: boolean }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const players = topPlayers(standings, room);
  const isRevealed = useReveal(
    players.map(({ rank }) => rank),
    isCovered,
  );
  return (
    <div class={`final-results night sunburst ${isRevealed(1) ? "decided" : ""}`}>
      <div class="confetti" aria-hidden="true">
        {Array.from({ length: STREAMERS }, (_, piece) => (
          <i key={piece} style={{ "--piece": String(piece), "--lag": String((piece * 7) % 11) }} />
        ))}
      </div>
      <Fitted key={isRevealed(1)} class="final-title">
        {isRevealed(1) ? <Winners places={players} /> : <h2>{tell("ui.podium.suspense")}</h2>}
      </Fitted>
      <Podium places={players} isRevealed={isRevealed} />
      <div class="final-honours">
        {room.countries.length > 1 && (
          <Scoreboard
            title={tell("ui.podium.countries")}
            places={topCountries(standings).slice(0, 3)}
            name={(id) => <CountryName country={id} />}
          />
        )}
        <Awards />
      </div>
    </div>
  );
}
