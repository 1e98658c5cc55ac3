import { useTranslator } from "../../i18n/translator";
import { journeyIn } from "../../news/journeys";
import { idOf, useKeptNews } from "../../news/useKeptNews";
import { useRoom } from "../../room/context";
import { useSize } from "../../widgets/useSize";
import { JourneyAnimation } from "./JourneyAnimation";
import { layOutCountries, route } from "./layout";
import "./map.css";
import { MapCountry } from "./MapCountry";

const ROUTES_DRAWN = 10;

/** A map of the countries, with the latest journeys between them. */
export function WorldMap() {
  const { countryIds } = useRoom();
  const { tell } = useTranslator();
  const [ref, area] = useSize();
  const { size, centres } = layOutCountries(countryIds.length, area);
  const flights = useKeptNews(ROUTES_DRAWN, journeyIn).flatMap((journey) => {
    const [from, to] = [journey.from, journey.to].map((country) => centres[countryIds.indexOf(country)]);
    return from && to ? [{ journey, id: idOf(journey.news), path: route(from, to, area) }] : [];
  });

  return (
    <section ref={ref} class="world-map" aria-label={tell("ui.map")}>
      <svg class="routes" aria-hidden="true">
        {flights.map(({ id, path }) => (
          <path key={id} d={path} />
        ))}
      </svg>
      <ul>
        {centres.map((centre, index) => (
          <MapCountry key={index} country={countryIds[index] ?? ""} number={index} {...{ centre, size }} />
        ))}
      </ul>
      {flights.map(({ id, journey, path }) => (
        <JourneyAnimation key={id} journey={journey} path={path} />
      ))}
    </section>
  );
}
