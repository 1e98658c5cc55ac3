import { useWords, type Words } from "../i18n/translator";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { isFoundBy } from "../screens/nameSearch";
import { PlayerList } from "./players/PlayerList";
import { Tables } from "./tables/Tables";

export function find(sought: string, room: Room, words: Words) {
  return {
    tables: room.countryIds.filter((id) =>
      isFoundBy(`${words.country(id)} ${room.edition(id).currency}`, sought),
    ),
    players: room.world.players.filter(({ name }) => isFoundBy(name, sought)),
  };
}

/** The tables and players whose names hold what was typed. */
export function Found({ sought }: { sought: string }) {
  const words = useWords();
  const { tables, players } = find(sought, useRoom(), words);
  return (
    <div class="stack">
      <p role="status">{words.say("ui.find.count", { tables: tables.length, players: players.length })}</p>
      {tables.length > 0 && <Tables countries={tables} />}
      <PlayerList players={players} />
    </div>
  );
}
