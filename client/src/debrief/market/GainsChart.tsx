import { sum } from "d3-array";
import { useTranslator } from "../../i18n/translator";
import { useRankedName } from "../../news/useRankedName";
import type { ChartProps } from "../charts/figures";
import { useNumbers } from "../numbers";
import { BarPlot } from "../plots/BarPlot";
import { ChartFrame } from "../plots/ChartFrame";

const PARTS = ["trading", "fees", "interest", "revaluation"] as const;

/** What each player's orders and loans brought them, against having left their money where it was. */
export function GainsChart({ figures }: ChartProps) {
  const { tell, player } = useTranslator();
  const { amount, gain, whole } = useNumbers();
  const rankedName = useRankedName(figures);
  // A place would be matched, by its fees, with a name among those who ran on the peg.
  const name = (id: string) =>
    id && rankedName(id) === player(id) ? player(id) : tell("debrief.market.unnamed");
  const results = [...(figures.market?.results ?? [])].sort((one, other) => other.gain - one.gain);
  const traders = results.filter((result) => result.orders > 0 || result.gain !== 0);

  return (
    <ChartFrame
      title={tell("debrief.title.market_gains")}
      finding={tell("debrief.market.gains", {
        traders: traders.length,
        players: results.length,
        won: amount(sum(traders, (result) => Math.max(0, result.gain))),
        lost: amount(sum(traders, (result) => Math.max(0, -result.gain))),
      })}
      reading={tell("debrief.reading.market_gains")}
      cells={() => [
        [
          tell("debrief.player"),
          ...(["orders", "gain", ...PARTS] as const).map((column) => tell(`debrief.market.column.${column}`)),
        ],
        ...results.map((result) => [
          name(result.player),
          whole(result.orders),
          gain(result.gain),
          ...PARTS.map((part) => gain(result[part])),
        ]),
      ]}
    >
      <BarPlot
        bars={traders.map((result) => ({
          label: name(result.player),
          value: result.gain,
          text: gain(result.gain),
          seq: result.seq,
        }))}
      />
    </ChartFrame>
  );
}
