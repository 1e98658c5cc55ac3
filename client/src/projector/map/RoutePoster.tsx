import { useMemo } from "preact/hooks";
import { useTranslator } from "../../i18n/translator";
import { journeyIn } from "../../news/journeys";
import { idOf, useKeptNews } from "../../news/useKeptNews";
import { useRoom } from "../../room/context";
import { useSize } from "../../widgets/useSize";
import { CountryLabel } from "./CountryLabel";
import { Flight, routeBetween } from "./Flight";
import { Geography, Pins } from "./Geography";
import "./map.css";
import { drawPoster } from "./poster";

const ROUTES_DRAWN = 8;

export function RoutePoster() {
  const room = useRoom();
  const { tell } = useTranslator();
  const { countryIds } = room;
  const [ref, { width, height }] = useSize();
  const flags = JSON.stringify(countryIds.map((country) => room.edition(country).flag));
  const poster = useMemo(
    () =>
      width > 0 && height > 0 ? drawPoster(JSON.parse(flags) as string[], { width, height }) : undefined,
    [flags, width, height],
  );
  const siteOf = (country: string) => poster?.sites[countryIds.indexOf(country)];
  const flights = useKeptNews(ROUTES_DRAWN, journeyIn).flatMap((journey) => {
    const [from, to] = [siteOf(journey.from)?.pin, siteOf(journey.to)?.pin];
    return from && to
      ? [{ journey, id: idOf(journey.news), route: routeBetween(from, to, { width, height }) }]
      : [];
  });

  return (
    <section ref={ref} class="world-map" aria-label={tell("ui.map")}>
      {poster && (
        <div style={{ fontSize: `${poster.unit}px` }}>
          <svg aria-hidden="true">
            <Geography poster={poster} />
            {flights.map(({ id, route }, index) => (
              <g key={id} class="route" opacity={1 - (flights.length - 1 - index) / (ROUTES_DRAWN + 3)}>
                <path d={route.path} />
                <path d={route.path} />
              </g>
            ))}
            <Pins poster={poster} />
          </svg>
          <ul>
            {poster.sites.map(({ label }, index) => (
              <CountryLabel key={index} country={countryIds[index] ?? ""} box={label} />
            ))}
          </ul>
          {flights.map(({ id, journey, route }) => (
            <Flight key={id} journey={journey} route={route} />
          ))}
        </div>
      )}
    </section>
  );
}
