import airplane from "icon:airplane-takeoff-fill";
import person from "icon:user-fill";
import { useCountryLook } from "../../design/countryLook";
import { Flag } from "../../design/Flag";
import { FlapBoard } from "../../design/FlapBoard";
import { Icon } from "../../design/Icon";
import { useTranslator } from "../../i18n/translator";
import { journeyIn, type Journey } from "../../news/journeys";
import { idOf, useKeptNews } from "../../news/useKeptNews";
import { useRoom } from "../../room/context";
import { Token } from "../../widgets/Token";
import { useSize } from "../../widgets/useSize";
import { Fitted } from "../Fitted";
import { bareName, numberOf } from "../tableNames";
import { statusOf } from "../tableStatus";
import "./departures.css";
import { columnsFor } from "./columns";

const JOURNEYS_KEPT = 200;

/** Every table of a large room by its number, with its crowd and where its latest traveller went. */
export function DeparturesBoard() {
  const { countryIds } = useRoom();
  const { tell } = useTranslator();
  const [ref, area] = useSize<HTMLDivElement>();
  const latest = new Map(useKeptNews(JOURNEYS_KEPT, journeyIn).map((journey) => [journey.from, journey]));
  const { columns, rows, fontSize } = columnsFor(countryIds.length, area);
  return (
    <section class="hall-board night" aria-label={tell("ui.hall.title")}>
      <div ref={ref} style={{ "--rows": String(rows), fontSize: `${fontSize}px` }}>
        {Array.from({ length: columns }, (_, column) => (
          <div key={column} class="hall-column">
            <p class="hall-heads sign" aria-hidden="true">
              <span>{tell("ui.hall.table")}</span>
              <Icon path={person} />
              <span>
                <Icon path={airplane} /> {tell("ui.hall.to")}
              </span>
            </p>
            <ul>
              {countryIds.slice(column * rows, (column + 1) * rows).map((country) => (
                <TableRow key={country} country={country} journey={latest.get(country)} />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </section>
  );
}

function TableRow({ country, journey }: { country: string; journey?: Journey }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const count = room.playersAt(country).length;
  const status = statusOf(room.nation(country));
  return (
    <li class="hall-row country" style={useCountryLook(country)}>
      <b class="hall-number patterned">{numberOf(room, country)}</b>
      <div key={status?.key} class={`hall-name ${status ? `country-status ${status.tone}` : ""}`}>
        <Flag country={country} />
        <Fitted>
          <h2>{bareName(room, translator, country)}</h2>
        </Fitted>
        {status && (
          <span role="img" aria-label={tell(status.key)}>
            <Icon path={status.icon} />
          </span>
        )}
      </div>
      <span class="hall-crowd" role="img" aria-label={tell("ui.map.crowd", { count })}>
        <FlapBoard text={String(count)} />
      </span>
      {journey ? (
        <span
          key={idOf(journey.news)}
          class="hall-journey"
          role="img"
          aria-label={tell("ui.map.flight", { from: journey.from, to: journey.to })}
        >
          <Token player={journey.player} />
          <b>{numberOf(room, journey.to)}</b>
        </span>
      ) : (
        <span class="hall-journey" />
      )}
    </li>
  );
}
