import { useWords } from "../words/words";
import type { Placed } from "./topFive";

export function Winners({ places }: { places: Placed[] }) {
  const { say } = useWords();
  const winners = places.filter(({ rank }) => rank === 1).map(({ id }) => id);
  const key = winners.length > 1 ? "ui.standings.winners" : "ui.standings.winner";
  return (
    <h2 class="winners">
      <span aria-hidden="true">🏆 </span>
      {winners.length > 0 ? say(key, { winners: winners.join() }) : say("ui.table.ended")}
    </h2>
  );
}
