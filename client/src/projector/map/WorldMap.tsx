import { useRoom } from "../../room/context";
import { DeparturesBoard } from "../departures/DeparturesBoard";
import { RoutePoster } from "./RoutePoster";

/** With more tables, a map's labels could not be read from the back. */
export const MOST_MAPPED = 12;

/** The countries in play, and the latest journeys between them. */
export function WorldMap() {
  return useRoom().countries.length > MOST_MAPPED ? <DeparturesBoard /> : <RoutePoster />;
}
