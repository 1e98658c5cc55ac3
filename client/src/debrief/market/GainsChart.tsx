import { sum } from "d3-array";
import { useTranslator } from "../../i18n/translator";
import { useRankedName } from "../../news/useRankedName";
import type { ChartProps } from "../charts/figures";
import { useNumbers } from "../numbers";
import { BarPlot } from "../plots/BarPlot";
import { ChartFrame } from "../plots/ChartFrame";
import { useGrouping } from "../useGrouping";
import { groupedResults, PARTS, restOf, totalOf } from "./marketFigures";

const GROUPINGS = ["deals", "players"] as const;

/** What changing money brought, by kind of deal or by player, against having left it where it was. */
export function GainsChart({ figures }: ChartProps) {
  const { tell, say, player } = useTranslator();
  const { amount, gain, whole } = useNumbers();
  const rankedName = useRankedName(figures);
  const { by, picker } = useGrouping(GROUPINGS, "deals");
  // A place would be matched, by its fees, with a name among those who ran on the peg.
  const isNamed = (id: string) => id !== "" && rankedName(id) === player(id);
  const results = [...(figures.market?.results ?? [])].sort((one, other) => totalOf(other) - totalOf(one));
  const deals = figures.market?.deals ?? [];
  const dealName = (kind: string) => say({ key: `debrief.market.deal.${kind}` });
  const bar = (label: string, value: number, seq: number) => ({ label, value, text: gain(value), seq });
  const counted = (label: string, players: number) => `${label} (${whole(players)})`;

  function playersBars() {
    const { named, groups } = groupedResults(results, isNamed);
    return [
      ...named.map((result) => bar(player(result.player), totalOf(result), result.seq)),
      ...groups.map((group) =>
        bar(counted(tell(`debrief.market.others.${group.kind}`), group.players), group.gain, group.seq),
      ),
    ].sort((one, other) => other.value - one.value);
  }

  const dealsCells = () => [
    (["deal", "players", "gain"] as const).map((column) => tell(`debrief.market.column.${column}`)),
    ...deals.map((deal) => [dealName(deal.kind), whole(deal.players), gain(deal.gain)]),
  ];
  const playersCells = () => [
    [
      tell("debrief.player"),
      ...(["orders", "gain", ...PARTS, "rest"] as const).map((column) =>
        tell(`debrief.market.column.${column}`),
      ),
    ],
    ...results.map((result) => [
      isNamed(result.player) ? player(result.player) : tell("debrief.market.unnamed"),
      whole(result.orders),
      gain(totalOf(result)),
      ...PARTS.map((part) => gain(result[part])),
      gain(restOf(result)),
    ]),
  ];

  return (
    <ChartFrame
      title={tell("debrief.title.market_gains")}
      finding={tell("debrief.market.gains", {
        traders: results.filter((result) => result.orders > 0 || result.gain !== 0).length,
        players: results.length,
        won: amount(sum(results, (result) => Math.max(0, totalOf(result)))),
        lost: amount(sum(results, (result) => Math.max(0, -totalOf(result)))),
      })}
      reading={tell(`debrief.reading.market_gains.${by}`)}
      cells={by === "deals" ? dealsCells : playersCells}
      cellsReading={by === "players" ? tell("debrief.market.parts") : undefined}
      controls={picker}
    >
      <BarPlot
        bars={
          by === "deals"
            ? deals.map((deal) => bar(counted(dealName(deal.kind), deal.players), deal.gain, deal.seq))
            : playersBars()
        }
      />
    </ChartFrame>
  );
}
