import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Tabs } from "../widgets/Tabs";
import { Table } from "./Table";
import { TableBar } from "./TableBar";
import { useTableRotation } from "./useTableRotation";
import { promptsAt } from "./waiting";

/** For a room with one laptop and no network: every table in turn. */
export function EveryTable() {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const { country, waiting, voting, next, leaving, pick } = useTableRotation();
  const signOf = (id: string) => (voting.includes(id) ? " 🗳️" : waiting.includes(id) ? " ⏳" : "");
  const tabs = room.countryIds.map((id) => ({
    id,
    label: translator.country(id),
    icon: `${room.edition(id).flag}${signOf(id)}`,
    badge: promptsAt(room, id).filter(([{ place }]) => place === "vote").length,
  }));

  // The screen is not taken away from under someone's hand.
  function stay({ target }: Event) {
    if (leaving && target instanceof Element && !target.closest(".rotation, .now")) pick(country);
  }

  return (
    <div class="table-shell" onClickCapture={stay} onInputCapture={stay}>
      <TableBar country={country} />
      <Table key={country} country={country}>
        <div class="rotation">
          <Tabs look="chips" label={tell("ui.tab.tables")} tabs={tabs} current={country} onChange={pick} />
          {next && (
            <div class={leaving ? "spread rotation-next leaving" : "spread rotation-next"}>
              <p role="status">{tell(leaving ? "ui.tour.leaving" : "ui.tour.next", { country: next })}</p>
              <Button tone="quiet" onClick={() => pick(leaving ? country : next)}>
                {tell(leaving ? "ui.tour.stay" : "ui.tour.go")}
              </Button>
            </div>
          )}
        </div>
      </Table>
    </div>
  );
}
