import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { detailsOf, type Offered } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { notableRuleSet } from "../rules/localRules";

/** So many fit on a phone. Of more, one country's are shown at a time. */
const SHOWN_AT_ONCE = 8;

const destinationOf = (journey: Offered) => detailsOf(journey).toCountry ?? "";

const bringIntoView = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/** The journeys on offer to one traveller, by country, as on the board in a station. */
export function Departures({ journeys }: { journeys: Offered[] }) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell, flagged } = translator;
  const [chosen, setChosen] = useState("");
  const countries = [...new Set(journeys.map(destinationOf))];
  const folded = journeys.length > SHOWN_AT_ONCE && journeys.length > countries.length;
  const traveller = room.player(journeys[0]?.player ?? "");

  const standingIn = (country: string) =>
    traveller?.citizenships.includes(country)
      ? tell("ui.passport.citizen")
      : tell("ui.passport.stamps", {
          stamps: traveller?.stamps[country] ?? 0,
          needed: room.settings.stampsNeeded,
        });

  return (
    <div class="departures" role="group" aria-label={tell("ui.travel.departures")}>
      <strong class="departures-title" aria-hidden="true">
        {tell("ui.travel.departures")}
      </strong>
      {countries.map((country) => {
        const open = !folded || country === chosen;
        const ruleSet = notableRuleSet(country, room, translator);
        const heading = (
          <>
            <strong>{flagged(country)}</strong> {ruleSet && <b>{ruleSet}</b>}{" "}
            {room.countries.length > 1 && (
              <small>
                {tell("ui.travel.crowd", { count: room.playersAt(country).length })} · {standingIn(country)}
              </small>
            )}
          </>
        );
        return (
          <div key={country} ref={country === chosen ? bringIntoView : undefined}>
            {folded ? (
              <button
                type="button"
                class="destination"
                aria-expanded={open}
                onClick={() => setChosen(open ? "" : country)}
              >
                {heading}
              </button>
            ) : (
              <div class="destination">{heading}</div>
            )}
            {open && <Controls actions={journeys.filter((it) => destinationOf(it) === country)} stacked />}
          </div>
        );
      })}
    </div>
  );
}
