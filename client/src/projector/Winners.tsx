import { useWords } from "../i18n/translator";
import type { Placed } from "./topFive";

export function Winners({ places }: { places: Placed[] }) {
  const { say } = useWords();
  const winners = places.filter(({ rank }) => rank === 1).map(({ id }) => id);
  const facts = { winners: winners.join(), count: winners.length };
  return (
    <h2 class="winners">
      <span aria-hidden="true">🏆 </span>
      {winners.length > 0 ? say("ui.standings.winners", facts) : say("ui.table.ended")}
    </h2>
  );
}
