import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { detailsOf, type Offered } from "../actions/offered";
import { useRoom } from "../room/context";
import { Tabs } from "../widgets/Tabs";
import { useWords } from "../words/words";

const destinationOf = (journey: Offered) => detailsOf(journey).toCountry ?? "";

/** The journeys on offer. Where there are several to a country, one country is shown at a time. */
export function Departures({ journeys }: { journeys: Offered[] }) {
  const room = useRoom();
  const { say, country: nameOf } = useWords();
  const [chosen, setChosen] = useState("");
  const countries = [...new Set(journeys.map(destinationOf))];
  if (countries.length === journeys.length) return <Controls actions={journeys} />;

  const shown = countries.includes(chosen) ? chosen : (countries[0] ?? "");
  const tabs = countries.map((id) => ({ id, label: nameOf(id), icon: room.edition(id).flag }));
  return (
    <>
      <Tabs look="chips" label={say("ui.travel.to")} tabs={tabs} current={shown} onChange={setChosen} />
      <Controls actions={journeys.filter((journey) => destinationOf(journey) === shown)} />
    </>
  );
}
