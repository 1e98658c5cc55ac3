import { flatGroup, groups } from "d3-array";
import { useTranslator } from "../../i18n/translator";
import { ChartFrame } from "../plots/ChartFrame";
import { FlowGrid } from "../plots/FlowGrid";
import { largestFirst, type ChartProps } from "./figures";

export function JourneysChart({ figures: { trips } }: ChartProps) {
  const { tell, player, country } = useTranslator();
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
    <ChartFrame
      title={tell("debrief.title.journeys")}
      finding={tell("debrief.finding.journeys", { journeys: trips.length, travellers: travellers.length })}
      reading={tell("debrief.reading.journeys")}
      cells={() => [
        [tell("debrief.player"), tell("debrief.tab.journeys"), tell("debrief.route")],
        ...travellers.map(([id, made]) => [
          player(id),
          String(made.length),
          [made[0]?.fromCountry ?? "", ...made.map((trip) => trip.toCountry)].map(country).join(" → "),
        ]),
      ]}
    >
      <FlowGrid flows={largestFirst(routes)} corner={tell("debrief.corner")} format={String} />
    </ChartFrame>
  );
}
