import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../i18n/translator";
import { idOf, useKeptNews } from "../news/useKeptNews";
import { useRoom } from "../room/context";
import { chart, route, type Size } from "./chart";
import { Flight } from "./Flight";
import { Island } from "./Island";
import { journeyIn } from "./journeys";
import "./map.css";

const ROUTES_DRAWN = 10;

/** Every country as an island, with the latest journeys between them. */
export function WorldMap() {
  const { countryIds } = useRoom();
  const { say } = useWords();
  const { ref, sea } = useSea();
  const { size, centres } = chart(countryIds.length, sea);
  const flights = useKeptNews(ROUTES_DRAWN, journeyIn).flatMap((journey) => {
    const [from, to] = [journey.from, journey.to].map((country) => centres[countryIds.indexOf(country)]);
    return from && to ? [{ journey, id: idOf(journey.news), path: route(from, to, sea) }] : [];
  });

  return (
    <section ref={ref} class="world-map" aria-label={say("ui.map")}>
      <svg class="routes" aria-hidden="true">
        {flights.map(({ id, path }) => (
          <path key={id} d={path} />
        ))}
      </svg>
      <ul>
        {centres.map((centre, index) => (
          <Island key={index} country={countryIds[index] ?? ""} number={index} {...{ centre, size }} />
        ))}
      </ul>
      {flights.map(({ id, journey, path }) => (
        <Flight key={id} journey={journey} path={path} />
      ))}
    </section>
  );
}

function useSea() {
  const ref = useRef<HTMLElement>(null);
  const [sea, setSea] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const map = ref.current;
    if (!map) return undefined;
    const measure = () => setSea({ width: map.clientWidth, height: map.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(map);
    return () => observer.disconnect();
  }, []);
  return { ref, sea };
}
