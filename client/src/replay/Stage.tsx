import { useMemo } from "preact/hooks";
import { Board } from "../board/Board";
import { Seats } from "../board/Seats";
import { TableStatus } from "../board/TableStatus";
import { useWords } from "../i18n/translator";
import "../projector/projector.css";
import { Rates } from "../projector/Rates";
import { Scoreboard } from "../projector/Scoreboard";
import { leadersSoFar } from "../projector/topFive";
import { WorldMap } from "../projector/WorldMap";
import { RoomContext, useRoom } from "../room/context";
import { tableOf, type Room } from "../room/room";
import { Differences } from "../rules/Differences";
import { Wallet } from "../wallet/Wallet";
import { Card } from "../widgets/Card";
import { Still } from "../widgets/motion";
import { PlayerName } from "../widgets/Token";
import type { View } from "./address";
import { Caption } from "./Caption";
import type { Film } from "./film";
import "./stage.css";
import type { Playback } from "./usePlayback";

interface Props {
  film: Film;
  playback: Playback;
  view: View;
  listed: number[];
}

/** The live screens' own components, in the room as it was. */
export function Stage({ film, playback, view, listed }: Props) {
  const { step, still, jumps, playing } = playback;
  const room = useMemo(() => film.roomAt(step.last, (then) => tableIn(then, view)), [film, step, view]);
  const table = tableIn(room, view);
  const boundFor = film.boundFor(view.player, step.last) ?? table;
  return (
    <div class="replay-scene">
      <div
        class={`replay-stage ${still ? "still" : ""} ${playing ? "playing" : ""} ${table ? "at-table" : ""}`}
      >
        <RoomContext.Provider value={room}>
          <Still.Provider value={still}>
            {table ? (
              <AtTable country={table} player={view.player} boundFor={boundFor} />
            ) : (
              <FromAbove jumps={jumps} />
            )}
          </Still.Provider>
        </RoomContext.Provider>
        <Caption film={film} playback={playback} listed={listed} />
      </div>
    </div>
  );
}

function tableIn(room: Room, { table, player }: View): string {
  const followed = room.player(player);
  return followed ? tableOf(followed) : table;
}

function FromAbove({ jumps }: { jumps: number }) {
  const room = useRoom();
  const { say } = useWords();
  return (
    <div class="projector replay-world">
      <div class="replay-sea">
        {/* The map remembers journeys, and after a jump those may lie in the future. */}
        <WorldMap key={jumps} />
        <div class="replay-figures">
          <Scoreboard
            title={say("ui.leaders")}
            places={leadersSoFar(room)}
            name={(player) => <PlayerName player={player} />}
          />
          <Rates />
        </div>
      </div>
    </div>
  );
}

interface Followed {
  player: string;
  /** Just after a departure, the room still has the player at the table that they have left. */
  boundFor: string;
}

function AtTable({ country, player, boundFor }: Followed & { country: string }) {
  const { say, flagged } = useWords();
  return (
    <>
      <div class="replay-board">
        <Board country={country} player={player || undefined} />
      </div>
      <div class="replay-aside stack" role="group" aria-label={say("ui.replay.aside")} tabIndex={0}>
        {player ? (
          <>
            <Whereabouts player={player} boundFor={boundFor} />
            <Wallet player={player} />
          </>
        ) : (
          <Card title={flagged(country)}>
            <TableStatus country={country} />
            <Seats country={country} />
          </Card>
        )}
        <Differences country={country} />
      </div>
    </>
  );
}

function Whereabouts({ player, boundFor }: Followed) {
  const room = useRoom();
  const { say, tell, flagged, square } = useWords();
  const who = room.player(player);
  if (!who) return null;
  const [seat, country] = [room.seat(who), tableOf(who)];

  function where(status: string): string {
    if (status !== "playing") return tell({ key: `ui.status.${status}` });
    if (!seat) return say("ui.replay.bound", { country: boundFor });
    return `${flagged(country)} · ${seat.inJail ? say("ui.seat.inJail") : square(seat.square, country)}`;
  }
  return (
    <div class="card replay-whereabouts">
      <PlayerName player={player} />
      <p>{where(who.status)}</p>
    </div>
  );
}
