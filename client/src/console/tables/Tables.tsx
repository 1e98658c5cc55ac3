import { TableStatus } from "../../board/TableStatus";
import { useCountryLook } from "../../design/countryLook";
import { CountryName } from "../../design/Flag";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { minutesAndSeconds } from "../../room/time";
import { useGoToPage } from "../pages";
import { PlayerChip, sortedByName } from "../players/PlayerList";
import { isOffline } from "../players/presence";
import { useNow } from "../useNow";
import "./tables.css";
import { absentAt, LONG_WAIT, waitAt, waitsAt, type Wait } from "./waits";

/** More tables than this are drawn small, so that fifty fit on a laptop. */
const MOST_IN_FULL = 12;

/** An overview of the tables. Each keeps its size and place, whatever happens at it. */
export function Tables({ countries }: { countries: string[] }) {
  const room = useRoom();
  const { say } = useTranslator();
  const now = useNow();
  const small = countries.length > MOST_IN_FULL;
  const Tile = small ? SmallTable : FullTable;
  return (
    <div class={small ? "table-grid small" : "table-grid"}>
      {countries.map((country) => {
        const wait = waitAt(room, country, now);
        const trouble = room.console.troubles.find(({ ledger }) => ledger === country);
        const late = wait && wait.seconds >= LONG_WAIT && !room.world.paused;
        const look = trouble ? "is-troubled" : late ? "is-late" : "";
        const alarm = trouble && say({ key: `ui.tables.${trouble.kind}` });
        return <Tile key={country} {...{ country, wait, look, alarm }} />;
      })}
    </div>
  );
}

interface TileProps {
  country: string;
  wait: Wait | undefined;
  look: string;
  /** What is wrong with its node. */
  alarm: string | undefined;
}

function FullTable({ country, wait, look, alarm }: TileProps) {
  const room = useRoom();
  const { tell, table } = useTranslator();
  const goTo = useGoToPage();
  const { tablesShown } = room.console;
  // Everybody may bid in a sealed auction, and nobody waits for them.
  const moves = waitsAt(room, country, Date.now()).filter(({ kind }) => kind !== "auction");
  const awaited = [...(wait ? [wait] : []), ...moves].flatMap(({ players }) => players);
  return (
    <section
      class={`stack table-tile country ${look}`}
      style={useCountryLook(country)}
      aria-label={table(country)}
    >
      <header class="spread patterned">
        <h2>
          <button type="button" onClick={() => goTo({ id: "table", country })}>
            <CountryName country={country} /> ›
          </button>
        </h2>
        <small>
          {alarm ?? tell("ui.tables.moves", { count: room.board(country).moves })}
          {tablesShown.includes(country) && ` · ${tell("ui.tables.screenOn")}`}
        </small>
      </header>
      <TableStatus country={country} />
      <div class="seat-chips">
        {sortedByName(room.playersAt(country)).map((player) => (
          <PlayerChip key={player.id} player={player} awaited={awaited.includes(player.id)} />
        ))}
      </div>
    </section>
  );
}

function SmallTable({ country, wait, look, alarm }: TileProps) {
  const room = useRoom();
  const { tell, table, player } = useTranslator();
  const goTo = useGoToPage();
  const seated = room.playersAt(country);
  const offline = seated.filter(({ id }) => isOffline(room, id)).length;
  const absent = absentAt(room, country).length;
  const count = seated.length;
  const [awaited, ...others] = wait?.players ?? [];
  const remark = offline ? "ui.tables.offline" : absent ? "ui.tables.absent" : "ui.console.seats";
  return (
    <button
      type="button"
      class={`stack table-tile country ${look}`}
      style={useCountryLook(country)}
      onClick={() => goTo({ id: "table", country })}
    >
      <strong>{table(country)}</strong>
      <span class="spread">
        <bdi>
          {awaited ? player(awaited) : "–"}
          {others.length > 0 && ` +${others.length}`}
        </bdi>
        {wait && <span class="waited">{minutesAndSeconds(wait.seconds)}</span>}
      </span>
      <small class={offline || absent ? "is-offline" : undefined}>
        {alarm ?? tell(remark, { count, offline, absent })}
      </small>
    </button>
  );
}
