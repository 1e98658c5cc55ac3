import { useTranslator } from "../../i18n/translator";
import type { Placed } from "../../news/leaders";

export function Winners({ places }: { places: Placed[] }) {
  const { tell } = useTranslator();
  const winners = places.filter(({ rank }) => rank === 1).map(({ id }) => id);
  const facts = { winners: winners.join(), count: winners.length };
  return (
    <h2 class="winners">
      {winners.length > 0 ? tell("ui.standings.winners", facts) : tell("ui.table.ended")}
    </h2>
  );
}
