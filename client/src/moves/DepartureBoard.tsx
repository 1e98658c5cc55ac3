import departureIcon from "icon:airplane-takeoff-fill";
import { useState } from "preact/hooks";
import { ActionButton } from "../actions/ActionButton";
import { Controls } from "../actions/Controls";
import { detailsOf, type Offered } from "../actions/offered";
import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";
import { withMessages } from "../i18n/WithMessages";
import { useRoom } from "../room/context";
import { Options } from "../widgets/fields";
import { DepartureFacts } from "./DepartureFacts";
import { ORDERS, outlookOf, ranked, type Order } from "./departureOutlook";
import "./departures.css";

/** The railroads of so many countries fit on a phone. Of more, one country's are shown at a time. */
const SHOWN_AT_ONCE = 2;
/** More countries than this cannot all be read in time, so the best come first. */
const READ_IN_TIME = 8;

const destinationOf = (journey: Offered) => detailsOf(journey).toCountry ?? "";

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

interface Props {
  player: string;
  here: string;
  journeys: Offered[];
}

/** The journeys on offer to one traveller, by country, as on the board in a station. */
function DepartureBoard({ player, here, journeys }: Props) {
  const room = useRoom();
  const { tell } = useTranslator();
  const [chosen, setChosen] = useState("");
  const byCountry = new Map(room.countryIds.map((country) => [country, [] as Offered[]]));
  for (const journey of journeys) byCountry.get(destinationOf(journey))?.push(journey);
  const outlooks = new Map(room.countryIds.map((id) => [id, outlookOf(id, player, here, room)]));
  const isLong = outlooks.size > READ_IN_TIME;
  const sortedBy = (order: Order) => ({ order, countries: ranked([...outlooks.values()], order) });
  // Sorted only when asked, so that no row moves under a finger as the other tables play on.
  const [{ order, countries }, setSorted] = useState(() => sortedBy(isLong ? "lap" : "listed"));
  const folded = outlooks.size > SHOWN_AT_ONCE;
  // A table that fills meanwhile keeps its figures, and so its height.
  const [fullAtFirst] = useState(room.board(here).fullTables);
  const movesPrices =
    room.settings.carryCash && room.world.market?.currencies.some(({ regime }) => regime === "float");

  function row(country: string) {
    const [outlook, offered = []] = [outlooks.get(country), byCountry.get(country)];
    const [first] = offered;
    const isHere = country === here;
    if (!outlook || !(first || isHere || outlook.isFull)) return null;
    const facts = (
      <DepartureFacts {...{ outlook, player, isHere }} isClosed={!first && fullAtFirst.includes(country)} />
    );
    // From GO there is one way to each country, so the row itself is the choice.
    if (first && room.edition(country).squares[Number(detailsOf(first).square)]?.kind === "go") {
      return (
        <ActionButton action={first}>
          <span class="destination">{facts}</span>
        </ActionButton>
      );
    }
    const open = !folded || country === chosen;
    return (
      <>
        {folded && first ? (
          <button
            type="button"
            class="destination"
            aria-expanded={open}
            onClick={() => setChosen(open ? "" : country)}
          >
            {facts}
          </button>
        ) : (
          <div class="destination">{room.countries.length > 1 && facts}</div>
        )}
        {open && <Controls actions={offered} stacked />}
      </>
    );
  }

  return (
    <div class="departures night" role="group" aria-label={tell("ui.travel.departures")}>
      <div class="departures-head">
        <strong class="departures-title" aria-hidden="true">
          <Icon path={departureIcon} /> {tell("ui.travel.departures")}
        </strong>
        {isLong && (
          <select
            aria-label={tell("ui.travel.order")}
            value={order}
            onChange={(event) => setSorted(sortedBy(event.currentTarget.value as Order))}
          >
            <Options options={ORDERS.map((each) => [each, tell(`ui.travel.order.${each}`)])} />
          </select>
        )}
      </div>
      {movesPrices && <small>{tell("ui.travel.market")}</small>}
      {[here, ...countries.filter((country) => country !== here)].map((country) => (
        <div key={country} ref={country === chosen ? bringIntoView : undefined}>
          {row(country)}
        </div>
      ))}
    </div>
  );
}

export default withMessages(["travel"], DepartureBoard);
