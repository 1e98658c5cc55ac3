import type { ListChoicesResponse } from "../gen/protos/gateway_pb";
import { useTranslator } from "../i18n/translator";
import { RoomContext, useRoom } from "../room/context";
import { Room } from "../room/room";
import { Differences } from "../rules/Differences";
import { hasLocalRules, rulesKey } from "../rules/localRules";
import { countryIds, type DraftTable } from "./draft";

/** What players would be told of the local rules in the form, before it is saved. */
export function ChosenRules({ choices, tables }: { choices: ListChoicesResponse; tables: DraftTable[] }) {
  const ids = countryIds(tables);
  const countries = tables.map(({ edition, rules }, index) => ({
    id: ids[index],
    rules,
    edition: choices.editions.find(({ code }) => code === edition),
  }));
  return (
    <RoomContext.Provider value={Room.of({ countries })}>
      <DistinctRules />
    </RoomContext.Provider>
  );
}

function DistinctRules() {
  const { countries } = useRoom();
  const { knows } = useTranslator();
  const local = countries.filter(
    (table) => hasLocalRules(table.id, knows) || rulesKey(table) !== table.rules,
  );
  const distinct = local.filter(
    (table) => local.find((other) => rulesKey(other) === rulesKey(table)) === table,
  );
  if (distinct.length === 0) return null;
  return (
    <div class="chosen-rules">
      {distinct.map(({ id }) => (
        <Differences key={id} country={id} />
      ))}
    </div>
  );
}
