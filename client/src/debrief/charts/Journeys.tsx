import { flatGroup, groups } from "d3-array";
import { useWords } from "../../i18n/translator";
import { Figure } from "../drawing/Figure";
import { Flows } from "../drawing/Flows";
import { largestFirst, type ChartProps } from "./figures";

export function Journeys({ figures: { trips } }: ChartProps) {
  const { say, player, country } = useWords();
  const routes = flatGroup(
    trips,
    (trip) => trip.fromCountry,
    (trip) => trip.toCountry,
  ).map(([fromCountry, toCountry, made]) => ({
    fromCountry,
    toCountry,
    amount: made.length,
    seq: made[0]?.seq ?? 0,
  }));
  const travellers = groups(trips, (trip) => trip.player).sort(
    ([, one], [, other]) => other.length - one.length,
  );
  return (
    <Figure
      title={say("debrief.title.journeys")}
      finding={say("debrief.finding.journeys", { journeys: trips.length, travellers: travellers.length })}
      reading={say("debrief.reading.journeys")}
      cells={() => [
        [say("debrief.player"), say("debrief.tab.journeys"), say("debrief.route")],
        ...travellers.map(([id, made]) => [
          player(id),
          String(made.length),
          [made[0]?.fromCountry ?? "", ...made.map((trip) => trip.toCountry)].map(country).join(" → "),
        ]),
      ]}
    >
      <Flows flows={largestFirst(routes)} corner={say("debrief.corner")} format={String} />
    </Figure>
  );
}
