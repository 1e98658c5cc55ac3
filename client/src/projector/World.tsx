import { useWords } from "../i18n/translator";
import { idOf } from "../news/useKeptNews";
import { useRoom } from "../room/context";
import { PlayerName } from "../widgets/Token";
import type { Headline } from "./headlines";
import { Rates } from "./Rates";
import { Scoreboard } from "./Scoreboard";
import { BreakingNews, Ticker } from "./Ticker";
import { leadersSoFar } from "./topFive";
import "./world.css";
import { WorldMap } from "./WorldMap";

/** The game as it goes on, seen from above. */
export function World({ headlines }: { headlines: Headline[] }) {
  const room = useRoom();
  const { say } = useWords();
  const breaking = headlines.filter((headline) => headline.breaking).at(-1);
  return (
    <div class="world">
      <WorldMap />
      {breaking && <BreakingNews key={idOf(breaking.news)} headline={breaking} />}
      <div class="world-figures">
        <Scoreboard
          title={say("ui.leaders")}
          places={leadersSoFar(room)}
          name={(player) => <PlayerName player={player} />}
        />
        <Rates />
      </div>
      <Ticker headlines={headlines} />
    </div>
  );
}
