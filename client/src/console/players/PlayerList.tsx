import type { PlayerView } from "../../gen/protos/views_pb";
import { byName } from "../../i18n/byName";
import { useTranslator } from "../../i18n/translator";
import { Hand } from "../../pieces/Hand";
import { useRoom } from "../../room/context";
import { tableOf } from "../../room/room";
import { PlayerName } from "../../widgets/Token";
import { useGoToPage } from "../pages";
import "./players.css";
import { isOffline, statusRemarks } from "./presence";

/** Unlike the order of play, this one stands still. */
export function sortedByName(players: PlayerView[]): PlayerView[] {
  return byName(players, ({ name }) => name);
}

/** Each opens the player's page. Those `seated` at one table are shown with their cash, others with their table. */
export function PlayerList({ players, seated }: { players: PlayerView[]; seated?: boolean }) {
  const room = useRoom();
  const translator = useTranslator();
  const goTo = useGoToPage();
  return (
    <ul class="player-list">
      {sortedByName(players).map((player) => {
        const { id } = player;
        const table = seated || !room.isInTransit(player) ? tableOf(player) : "";
        const where = seated
          ? translator.money(room.cash(id, table), table)
          : table && translator.table(table);
        return (
          <li key={id}>
            <button type="button" class="player-chip" onClick={() => goTo({ id: "player", player: id })}>
              <PlayerName player={id} />
              <small class={isOffline(room, id) ? "is-offline" : undefined}>
                {[statusRemarks(player, room, translator), where].filter(Boolean).join(" · ")}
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
  const goTo = useGoToPage();
  return (
    <button
      type="button"
      class={awaited ? "player-chip is-awaited" : "player-chip"}
      onClick={() => goTo({ id: "player", player: player.id })}
    >
      <bdi>{player.name}</bdi>
      <small class={isOffline(room, player.id) ? "is-offline" : undefined}>
        {statusRemarks(player, room, useTranslator())}
      </small>
    </button>
  );
}
