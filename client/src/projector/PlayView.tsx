import { useRoom } from "../room/context";
import { MOST_MAPPED, WorldMap } from "./map/WorldMap";
import "./play-view.css";
import { Rates } from "./Rates";
import { Leaders } from "./Scoreboard";

/** The game as it goes on, seen from above. A departures board needs the whole width. */
export function PlayView() {
  const isHall = useRoom().countries.length > MOST_MAPPED;
  return (
    <div class={isHall ? "world hall" : "world"}>
      <WorldMap />
      <div class="world-figures night">
        <Leaders />
        <Rates lines={isHall ? 1 : undefined} />
      </div>
    </div>
  );
}
