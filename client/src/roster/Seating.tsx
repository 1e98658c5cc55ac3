import { useState } from "preact/hooks";
import { sortedByName } from "../console/players/PlayerList";
import { isFoundBy } from "../i18n/nameSearch";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { TextField } from "../widgets/fields";
import "./roster.css";
import { SeatedTable } from "./SeatedTable";
import { SeatingTools } from "./SeatingTools";

const MOST_WITHOUT_SEARCH = 40;

/** Who sits where before the start. A name is dragged to another table, or opened and sent there. */
export function Seating() {
  const room = useRoom();
  const playing = sortedByName(room.playing);
  const { tell } = useTranslator();
  const [sought, setSought] = useState("");
  const [picked, setPicked] = useState({ player: "", open: false });
  const searchable = playing.length > MOST_WITHOUT_SEARCH;
  const searching = searchable && sought.trim() !== "";
  const found = searching ? playing.filter(({ name }) => isFoundBy(name, sought)) : playing;

  return (
    <Card
      title={tell("seating.title")}
      aside={<span class="tag">{tell("seating.count", { count: playing.length })}</span>}
    >
      <SeatingTools />
      {playing.length > 0 && <p class="faint">{tell("seating.help")}</p>}
      {searchable && <TextField label={tell("seating.find")} value={sought} onChange={setSought} />}
      {searching && found.length === 0 && <p role="status">{tell("seating.notFound")}</p>}
      <div class="seating">
        {room.tablesRun.map((country) => {
          const shown = found.filter(({ home }) => home === country);
          if (searching && shown.length === 0) return null;
          return (
            <SeatedTable key={country} country={country} shown={shown} picked={picked} onPick={setPicked} />
          );
        })}
      </div>
    </Card>
  );
}
