import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { countryIds, type Draft } from "./draft";

/** What saving other tables would do to the work that has been done on the present ones. */
export function SetUpWarnings({ draft }: { draft: Draft }) {
  const room = useRoom();
  const { tell, table } = useTranslator();
  const ids = countryIds(draft.tables);
  const dropped = room.countryIds.filter((id) => !ids.includes(id));
  const reseats = ids.join() !== room.countryIds.join() && room.playing.some(({ bot }) => !bot);
  const rebases = ids[0] !== room.firstCountry && ids.slice(1).some((id) => draft.rates[id]);
  const lines = [
    dropped.length > 0 && tell("ui.setUp.drops", { tables: dropped.map(table).join(", ") }),
    reseats && tell("ui.setUp.reseats"),
    rebases && tell("ui.setUp.rebases"),
  ].filter(Boolean);
  return lines.length > 0 ? <p class="note">{lines.join(" ")}</p> : null;
}
