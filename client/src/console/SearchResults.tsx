import { isFoundBy } from "../i18n/nameSearch";
import { useTranslator, type Translator } from "../i18n/translator";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { PlayerList } from "./players/PlayerList";
import { Tables } from "./tables/Tables";

export function find(sought: string, room: Room, translator: Translator) {
  return {
    tables: room.countryIds.filter((id) =>
      isFoundBy(`${translator.country(id)} ${room.edition(id).currency}`, sought),
    ),
    players: room.world.players.filter(({ name }) => isFoundBy(name, sought)),
  };
}

/** The tables and players whose names hold what was typed. */
export function SearchResults({ sought }: { sought: string }) {
  const translator = useTranslator();
  const { tables, players } = find(sought, useRoom(), translator);
  return (
    <div class="stack">
      <p role="status">
        {translator.tell("ui.find.count", { tables: tables.length, players: players.length })}
      </p>
      {tables.length > 0 && <Tables countries={tables} />}
      <PlayerList players={players} />
    </div>
  );
}
