import { useId } from "preact/hooks";
import { lookOf, styleOf } from "../../design/countryLook";
import { useRoom } from "../../room/context";
import { nearestIn, type Box } from "./geometry";
import type { Poster } from "./poster";

/** In labels' units: the bands of paler water along every coast. */
const SHALLOWS = [1.5, 0.7];

function useLooks() {
  const { countries } = useRoom();
  return (index: number) => lookOf(countries, countries[index]?.id ?? "");
}

export function Geography({ poster: { land, graticule, sites, compass, unit } }: { poster: Poster }) {
  const lookAt = useLooks();
  const id = useId();
  return (
    <>
      {SHALLOWS.map((width) => (
        <path key={width} class="map-shallows" d={land} stroke-width={width * unit} />
      ))}
      <path class="map-graticule" d={graticule} />
      <path class="map-shadow" d={land} />
      <path class="map-land" d={land} />
      {compass && <CompassRose box={compass} />}
      {sites.map(({ outline, island }, index) => (
        <g key={index} class="country" style={styleOf(lookAt(index))}>
          <pattern
            id={`${id}-${index}`}
            viewBox="0 0 24 24"
            width={unit}
            height={unit}
            patternUnits="userSpaceOnUse"
          >
            <path class="map-pattern" d={lookAt(index).pattern} />
          </pattern>
          {island && <circle class="map-lagoon" cx={island.x} cy={island.y} r={island.width / 2} />}
          <path class="map-territory" d={outline} />
          <path d={outline} fill={`url(#${id}-${index})`} />
        </g>
      ))}
    </>
  );
}

/** Each with the string to its label. */
export function Pins({ poster: { sites, unit } }: { poster: Poster }) {
  const lookAt = useLooks();
  return (
    <>
      {sites.map(({ pin, label, island }, index) => {
        if (island) return null;
        // The label's box has room for a stamp beneath it, which is mostly empty.
        const end = nearestIn(
          { ...label, y: label.y - unit / 2, width: label.width - unit, height: unit * 2.5 },
          pin,
        );
        return (
          <g key={index} class="map-pin country" style={styleOf(lookAt(index))}>
            <path d={`M${pin.x},${pin.y}L${end.x},${end.y}`} />
            <path d={`M${pin.x},${pin.y}L${end.x},${end.y}`} />
            <circle cx={pin.x} cy={pin.y} r={unit * 0.3} />
          </g>
        );
      })}
    </>
  );
}

function CompassRose({ box: { x, y, width } }: { box: Box }) {
  return (
    <g class="map-compass" transform={`translate(${x} ${y}) scale(${width / 100})`}>
      <circle r="33" />
      <circle r="29" />
      {[45, 135, 225, 315, 0, 90, 180, 270].map((turn) => (
        <g key={turn} transform={`rotate(${turn}) scale(${turn % 90 ? 0.6 : 1})`}>
          <path d="M0 0V-50L8-8z" />
          <path d="M0 0V-50L-8-8z" />
        </g>
      ))}
    </g>
  );
}
