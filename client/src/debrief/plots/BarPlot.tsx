import { scaleLinear } from "d3-scale";
import { lookOf, styleOf } from "../../design/countryLook";
import { Flag } from "../../design/Flag";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { useJump } from "../context";
import { largest } from "./layout";

export interface Bar {
  label: string;
  /** The bar then has its flag, colour and pattern. */
  country?: string;
  value: number;
  text: string;
  seq: number;
}

/** More could not be read from the back of a room. */
export const MOST_BARS = 10;

/** Gains go right and losses left, so their colours are never the only sign. `of` is how many there are in all. */
export function BarPlot({ bars, of = bars.length }: { bars: Bar[]; of?: number }) {
  const { tell } = useTranslator();
  const { countries } = useRoom();
  const jump = useJump();
  if (bars.length === 0) return <p class="nothing">{tell("debrief.nothing")}</p>;

  const shown = largest(bars, MOST_BARS);
  const values = shown.map(({ value }) => value);
  const place = scaleLinear([Math.min(0, ...values), Math.max(0, ...values)], [0, 100]);
  return (
    <div class="bars">
      {shown.map(({ label, country, value, text, seq }, row) => (
        <button
          key={row}
          type="button"
          class={country && "country"}
          style={country ? styleOf(lookOf(countries, country)) : undefined}
          onClick={() => jump(seq)}
        >
          <bdi>
            {country && <Flag country={country} />} {label}
          </bdi>
          <span class="track" style={{ "--zero": `${place(0)}%` }}>
            <i
              class={value < 0 ? "patterned loss" : "patterned gain"}
              style={{ left: `${place(Math.min(0, value))}%`, right: `${100 - place(Math.max(0, value))}%` }}
            />
          </span>
          <b>{text}</b>
        </button>
      ))}
      {shown.length < of && <small>{tell("debrief.someOf", { shown: shown.length, count: of })}</small>}
    </div>
  );
}
