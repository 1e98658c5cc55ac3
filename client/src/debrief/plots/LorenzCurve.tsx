import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import type { Timeline } from "../../gen/protos/debrief_pb";
import { useTranslator } from "../../i18n/translator";
import { useJump } from "../context";
import { useNumbers } from "../numbers";
import { Axes, BOTTOM, HEIGHT, TOP } from "./Axes";

const WIDTH = 480;
const FRAME = { left: 76, right: WIDTH - 36, top: TOP, bottom: BOTTOM };
const TICKS = [0, 0.5, 1];

export function LorenzCurve({ timeline }: { timeline: Timeline }) {
  const { tell } = useTranslator();
  const { percent } = useNumbers();
  const jump = useJump();
  const x = scaleLinear([0, 1], [FRAME.left, FRAME.right]);
  // Whoever owes more than they have takes the curve below nothing.
  const lowest = Math.min(0, ...timeline.firstLorenz, ...timeline.lastLorenz);
  const y = scaleLinear([lowest, 1], [FRAME.bottom, FRAME.top]);
  const curves = [
    { look: "equal", name: tell("debrief.lorenz.equal"), shares: [0, 1] },
    { look: "series-1", name: tell("debrief.lorenz.first"), shares: timeline.firstLorenz },
    { look: "series-0", name: tell("debrief.lorenz.last"), shares: timeline.lastLorenz },
  ];
  const curve = line<number>((_, n, shares) => x(n / (shares.length - 1)), y);

  return (
    <button type="button" aria-label={tell("debrief.lorenz")} onClick={() => jump(timeline.seqs.at(-1) ?? 0)}>
      <svg class="drawing" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
        <Axes
          frame={FRAME}
          x={{ ticks: TICKS, place: x, format: percent }}
          y={{ ticks: TICKS, place: y, format: percent }}
          title={tell("debrief.lorenz.players")}
        />
        <text class="name" x={FRAME.left} y={FRAME.top - 12}>
          {tell("debrief.lorenz.wealth")}
        </text>
        <path class="gap" d={curve(timeline.lastLorenz) ?? ""} />
        {curves.map(({ look, name, shares }, n) => (
          <g key={look}>
            <path class={look} d={curve(shares) ?? ""} />
            <path class={look} d={`M${FRAME.left + 8} ${FRAME.top + 24 + 27 * n}h36`} />
            <text x={FRAME.left + 52} y={FRAME.top + 24 + 27 * n} dy="0.35em">
              {name}
            </text>
          </g>
        ))}
      </svg>
    </button>
  );
}
