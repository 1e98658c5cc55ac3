import { useTranslator } from "../i18n/translator";
import { idOf } from "../news/useKeptNews";
import { useRoom } from "../room/context";
import { PlayerName } from "../widgets/Token";
import type { Headline } from "./headlines";
import { WorldMap } from "./map/WorldMap";
import "./play-view.css";
import { Rates } from "./Rates";
import { Scoreboard } from "./Scoreboard";
import { BreakingNews, Ticker } from "./Ticker";
import { leadersSoFar } from "./topFive";

/** The game as it goes on, seen from above. */
export function PlayView({ headlines }: { headlines: Headline[] }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const breaking = headlines.filter((headline) => headline.breaking).at(-1);
  return (
    <div class="world">
      <WorldMap />
      {breaking && <BreakingNews key={idOf(breaking.news)} headline={breaking} />}
      <div class="world-figures">
        <Scoreboard
          title={tell("ui.leaders")}
          places={leadersSoFar(room)}
          name={(player) => <PlayerName player={player} />}
        />
        <Rates />
      </div>
      <Ticker headlines={headlines} />
    </div>
  );
}
