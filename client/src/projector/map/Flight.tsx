import airplane from "icon:airplane-fill";
import { Icon } from "../../design/Icon";
import { useTranslator } from "../../i18n/translator";
import type { Journey } from "../../news/journeys";
import { useIsRecent } from "../../news/useIsRecent";
import { Token } from "../../widgets/Token";
import { distance, nearestIn, type Point, type Size } from "./geometry";

/** `map.css` flies for as long. */
const FLIGHT_SECONDS = 6;

interface Route {
  path: string;
  /** What `map.css` needs to fly along it. */
  style: Record<string, string>;
}

/** It bends to the traveller's left, so that there and back are two lines. A short hop bends more, to be seen. */
export function routeBetween(from: Point, to: Point, area: Size): Route {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const bend = Math.max(0.25, area.height / 8 / Math.max(distance(from, to), 1));
  const pull = nearestIn(
    { ...area, x: area.width / 2, y: area.height / 2 },
    { x: middle.x + (to.y - from.y) * bend, y: middle.y - (to.x - from.x) * bend },
  );
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const veer = (one: Point, other: Point) => {
    const turn = Math.atan2(other.y - one.y, other.x - one.x) - heading;
    return `${Math.atan2(Math.sin(turn), Math.cos(turn))}rad`;
  };
  const pixels = (x: number, y: number) => `${x}px, ${y}px`;
  return {
    path: `M${from.x},${from.y}Q${pull.x},${pull.y} ${to.x},${to.y}`,
    style: {
      "--from": pixels(from.x, from.y),
      "--middle": pixels(middle.x, middle.y),
      "--to": pixels(to.x, to.y),
      "--bulge": pixels((pull.x - middle.x) / 2, (pull.y - middle.y) / 2),
      "--heading": `${heading + Math.PI / 2}rad`,
      "--take-off": veer(from, pull),
      "--landing": veer(pull, to),
    },
  };
}

export function Flight({ journey: { news, player, from, to }, route }: { journey: Journey; route: Route }) {
  const { tell } = useTranslator();
  if (!useIsRecent(news, FLIGHT_SECONDS)) return null;
  return (
    <div
      class="flight"
      data-layer
      style={route.style}
      role="img"
      aria-label={tell("ui.map.flight", { from, to })}
    >
      <div class="flight-along">
        <div class="flight-aside">
          <Icon path={airplane} />
          <Token player={player} />
        </div>
      </div>
    </div>
  );
}
