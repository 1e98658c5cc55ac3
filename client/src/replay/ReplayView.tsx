import { useMemo } from "preact/hooks";
import { Board } from "../board/Board";
import { Seats } from "../board/Seats";
import { TableStatus } from "../board/TableStatus";
import { useTranslator } from "../i18n/translator";
import { tradedCurrencies } from "../market/currencies";
import { WorldMap } from "../projector/map/WorldMap";
import { MarketPrices } from "../projector/market/MarketPrices";
import "../projector/projector.css";
import { Rates } from "../projector/Rates";
import { Leaders } from "../projector/Scoreboard";
import { RoomContext, useRoom } from "../room/context";
import { statusOf, tableOf, type Room } from "../room/room";
import { Differences } from "../rules/Differences";
import { Wallet } from "../wallet/Wallet";
import { Card } from "../widgets/Card";
import { NoMotion } from "../widgets/motion";
import { PlayerName } from "../widgets/Token";
import type { View } from "./address/pageState";
import { Caption } from "./events/Caption";
import type { PlaybackProps } from "./playback/usePlayback";
import "./replay-view.css";

interface Props extends PlaybackProps {
  view: View;
  listed: number[];
}

/** The live screens' own components, in the room as it was. */
export function ReplayView({ recordedGame, playback, view, listed }: Props) {
  const { step, still, jumps, playing } = playback;
  const room = useMemo(
    () => recordedGame.roomAt(step.last, (then) => tableIn(then, view)),
    [recordedGame, step, view],
  );
  const table = tableIn(room, view);
  const boundFor = recordedGame.boundFor(view.player, step.last) ?? table;
  return (
    <div class="replay-frame">
      <div
        class={`replay-view ${still ? "still" : ""} ${playing ? "playing" : ""} ${table ? "at-table" : ""}`}
      >
        <RoomContext.Provider value={room}>
          <NoMotion.Provider value={still}>
            {table ? (
              <TableView country={table} player={view.player} boundFor={boundFor} />
            ) : (
              <MapView jumps={jumps} />
            )}
          </NoMotion.Provider>
        </RoomContext.Provider>
        <Caption recordedGame={recordedGame} playback={playback} listed={listed} />
      </div>
    </div>
  );
}

function tableIn(room: Room, { table, player }: View): string {
  const followed = room.player(player);
  return followed ? tableOf(followed) : table;
}

function MapView({ jumps }: { jumps: number }) {
  const hasMarket = tradedCurrencies(useRoom()).length > 0;
  return (
    <div class="projector replay-world">
      <div class={`replay-map ${hasMarket ? "with-market" : ""}`}>
        {/* The map remembers journeys, and after a jump those may lie in the future. */}
        <WorldMap key={jumps} />
        <div class="replay-figures">
          <Leaders />
          {hasMarket ? <MarketPrices isLive={false} /> : <Rates />}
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

function TableView({ country, player, boundFor }: Followed & { country: string }) {
  const { tell, table } = useTranslator();
  return (
    <>
      <div class="replay-board">
        <Board country={country} player={player || undefined} />
      </div>
      <div class="replay-aside stack" role="group" aria-label={tell("ui.replay.aside")} tabIndex={0}>
        {player ? (
          <>
            <Whereabouts player={player} boundFor={boundFor} />
            <Wallet player={player} />
          </>
        ) : (
          <Card country={country} title={table(country)}>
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
  const { tell, say, table, square } = useTranslator();
  const who = room.player(player);
  if (!who) return null;
  const [seat, country] = [room.seat(who), tableOf(who)];

  function where(status: string): string {
    if (status !== "playing") return say({ key: `ui.status.${status}` });
    if (!seat) return tell("ui.replay.bound", { country: boundFor });
    return `${table(country)} · ${seat.inJail ? tell("ui.seat.inJail") : square(seat.square, country)}`;
  }
  return (
    <div class="card replay-whereabouts">
      <PlayerName player={player} />
      <p>{where(statusOf(who))}</p>
    </div>
  );
}
