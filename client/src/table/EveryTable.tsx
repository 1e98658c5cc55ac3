import waitingIcon from "icon:hourglass-medium-fill";
import ballotIcon from "icon:megaphone-fill";
import { Flag } from "../design/Flag";
import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Tabs } from "../widgets/Tabs";
import { Table } from "./Table";
import { useTableRotation } from "./useTableRotation";
import { promptsAt } from "./waiting";

/** For a room with one laptop and no network: every table in turn. */
export function EveryTable() {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const { country, waiting, voting, next, leaving, pick } = useTableRotation();
  const signOf = (id: string) =>
    voting.includes(id) ? <Icon path={ballotIcon} /> : waiting.includes(id) && <Icon path={waitingIcon} />;
  const tabs = room.countryIds.map((id) => ({
    id,
    label: translator.country(id),
    icon: (
      <span class={voting.includes(id) ? "voting" : ""}>
        <Flag country={id} /> {signOf(id)}
      </span>
    ),
    badge: promptsAt(room, id).filter(([{ place }]) => place === "vote").length,
  }));

  // The screen is not taken away from under someone's hand.
  function stay({ target }: Event) {
    if (leaving && target instanceof Element && !target.closest(".rotation, .now")) pick(country);
  }

  return (
    <div class="table-shell" onClickCapture={stay} onInputCapture={stay}>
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
