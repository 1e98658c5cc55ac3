import type { PlayerView } from "../../gen/protos/views_pb";
import { byName } from "../../i18n/byName";
import { useWords } from "../../i18n/translator";
import { Hand } from "../../pieces/Hand";
import { useRoom } from "../../room/context";
import { tableOf } from "../../room/room";
import { PlayerName } from "../../widgets/Token";
import { useTurnTo } from "../pages";
import { isOffline, remarksOn } from "../presence";
import "./players.css";

/** Unlike the order of play, this one stands still. */
export function sortedByName(players: PlayerView[]): PlayerView[] {
  return byName(players, ({ name }) => name);
}

/** Each opens the player's page. Those `seated` at one table are shown with their cash, others with their table. */
export function PlayerList({ players, seated }: { players: PlayerView[]; seated?: boolean }) {
  const room = useRoom();
  const words = useWords();
  const turnTo = useTurnTo();
  return (
    <ul class="player-list">
      {sortedByName(players).map((player) => {
        const { id } = player;
        const table = seated || !room.isInTransit(player) ? tableOf(player) : "";
        const where = seated ? words.money(room.cash(id, table), table) : table && words.flagged(table);
        return (
          <li key={id}>
            <button type="button" class="player-chip" onClick={() => turnTo({ id: "player", player: id })}>
              <PlayerName player={id} />
              <small class={isOffline(room, id) ? "is-offline" : undefined}>
                {[remarksOn(player, room, words), where].filter(Boolean).join(" · ")}
              </small>
              {seated && <Hand player={id} country={table} small />}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function PlayerChip({ player, awaited }: { player: PlayerView; awaited?: boolean }) {
  const room = useRoom();
  const turnTo = useTurnTo();
  return (
    <button
      type="button"
      class={awaited ? "player-chip is-awaited" : "player-chip"}
      title={player.name}
      onClick={() => turnTo({ id: "player", player: player.id })}
    >
      <bdi>{player.name}</bdi>
      <small class={isOffline(room, player.id) ? "is-offline" : undefined}>
        {remarksOn(player, room, useWords())}
      </small>
    </button>
  );
}
