import { extent, max } from "d3-array";
import { scaleLinear } from "d3-scale";
import { area, curveStepAfter, line as shapeLine } from "d3-shape";
import { Flag } from "../../design/Flag";
import type { Shock, Timeline } from "../../gen/protos/debrief_pb";
import { useTranslator } from "../../i18n/translator";
import { lettersOf } from "../../widgets/letters";
import { useWideScreen } from "../../widgets/useWideScreen";
import { useJump } from "../context";
import { useNumbers } from "../numbers";
import { Axes, BOTTOM, LETTER_WIDTH, TOP, type Frame } from "./Axes";
import { spreadOut, timeTicks } from "./layout";
import { TimeCursor } from "./TimeCursor";

export interface Line {
  /** A line with none is drawn faintly, behind the others. */
  label?: string;
  skipped: number;
  values: number[];
}

type Moment = Pick<Shock, "seq" | "seconds">;

/** A stretch of time with a label above it, or a single moment. */
interface Span {
  from: Moment;
  to: Moment;
  label: string;
}

interface Props {
  title: string;
  timeline: Pick<Timeline, "seqs" | "seconds">;
  shocks: Shock[];
  spans?: Span[];
  fromZero?: boolean;
  lines: Line[];
  /** Lies under the lines. */
  band?: { low: number[]; high: number[] };
  format: (value: number) => string;
  /** On a wide screen. */
  width?: number;
}

/** So many have a colour and a dash of their own in plots.css. */
export const MOST_NAMED = 8;
const NARROW = 620;
const TICK_WIDTH = 130;
const LONGEST_LABEL = 18;
const LABEL_HEIGHT = 27;
const FLAG_WIDTH = 28;
const MOST_FLAGS = 8;
const MOST_MARKS = 60;
const MARK_REACH = 6;
const THINNEST_SPAN = 4;

/** Values over time. Each holds until the next sample, so a sudden change is a step. */
export function LinePlot(props: Props) {
  const { title, timeline, shocks, spans = [], fromZero, lines, band, format, width: wide = 1200 } = props;
  const { tell } = useTranslator();
  const { time, whole } = useNumbers();
  const width = useWideScreen() ? wide : NARROW;
  const { seqs, seconds } = timeline;
  const last = seqs.length - 1;

  // No time passes in a game that a script has played.
  const isTimed = seconds[0] !== seconds[last];
  const times = isTimed ? seconds : seqs;
  const span = [times[0] ?? 0, times[last] ?? 0] as const;
  const [least = 0, most = 0] = extent(
    [...lines.map(({ values }) => values), band?.low ?? [], band?.high ?? [], fromZero ? [0] : []].flat(),
  );
  const exact = scaleLinear(least < most ? [least, most] : [0, most || 1], [BOTTOM, TOP]);
  // With too many levels, some would read the same.
  const readApart = (levels: number[]) => new Set(levels.map(format)).size === levels.length;
  const count = [5, 3, 2].find((each) => readApart(exact.copy().nice(each).ticks(each))) ?? 1;
  const y = exact.nice(count);
  const levels = [...new Map(y.ticks(count).map((level) => [format(level), level])).values()];
  const named = lines.filter(({ label }) => label !== undefined);
  const widest = (texts: string[]) => LETTER_WIDTH * (max(texts, (text) => lettersOf(text).length + 1) ?? 0);
  const frame = {
    left: widest(levels.map(format)) + 6,
    right: width - widest(named.map(({ label = "" }) => shortened(label))) - 34,
    top: TOP,
    bottom: BOTTOM,
  };
  const x = scaleLinear(span, [frame.left, frame.right]);
  const places = times.map(x);
  const placeOf = (moment: Moment) => x(isTimed ? moment.seconds : moment.seq);
  const tickCount = (frame.right - frame.left) / TICK_WIDTH;
  const clock = timeTicks(...span, tickCount);
  const along = isTimed
    ? { ticks: clock.seconds, format: clock.inMinutes ? (second: number) => whole(second / 60) : time }
    : { ticks: x.ticks(tickCount).filter(Number.isInteger), format: whole };
  const steps = ({ skipped, values }: Line) =>
    shapeLine<number>((_, n) => places[skipped + n] ?? 0, y)
      .curve(curveStepAfter)
      .digits(1)(values) ?? "";
  const read = (sample: number) => [
    isTimed ? time(seconds[sample] ?? 0) : whole(seqs[sample] ?? 0),
    ...named.flatMap(({ label = "", skipped, values }) => {
      const value = values[sample - skipped];
      return value === undefined ? [] : [`${label} ${format(value)}`];
    }),
  ];

  return (
    <TimeCursor {...{ title, width, frame, seqs, places, read }}>
      <Axes
        frame={frame}
        x={{ ...along, place: x }}
        y={{ ticks: levels, place: y, format }}
        title={tell(isTimed ? "debrief.axis.minutes" : "debrief.axis.events")}
      />
      {band && (
        <path
          class="band"
          d={
            area<number>(
              (_, n) => places[n] ?? 0,
              y,
              (_, n) => y(band.high[n] ?? 0),
            )
              .curve(curveStepAfter)
              .digits(1)(band.low) ?? ""
          }
        />
      )}
      <Spans frame={frame} spans={spans} place={placeOf} />
      <ShockMarks frame={frame} shocks={shocks} place={placeOf} />
      {lines.map(
        (line, n) => line.label === undefined && <path key={n} class="line faded" d={steps(line)} />,
      )}
      {named.map((line, n) => (
        <path key={n} class={`line series-${n}`} d={steps(line)} />
      ))}
      <EndLabels frame={frame} lines={named} y={y} />
    </TimeCursor>
  );
}

/** The end stays, since that is where the sections of a course differ. */
function shortened(label: string): string {
  const letters = lettersOf(label);
  const half = LONGEST_LABEL / 2;
  return letters.length > LONGEST_LABEL
    ? [...letters.slice(0, half), "…", ...letters.slice(1 - half)].join("")
    : label;
}

function Spans({ frame, spans, place }: { frame: Frame; spans: Span[]; place: (moment: Moment) => number }) {
  const gap = LETTER_WIDTH * (max(spans, ({ label }) => lettersOf(label).length + 2) ?? 0);
  const haveRoom = gap * spans.length <= frame.right - frame.left;
  const middles = spans.map(({ from, to }) => (place(from) + place(to)) / 2);
  const labels = spreadOut(middles, gap, frame.right - gap / 4);
  return spans.map(({ from, to, label }, n) => (
    <g key={to.seq} class="span">
      <rect
        x={place(from)}
        y={frame.top}
        width={Math.max(THINNEST_SPAN, place(to) - place(from))}
        height={frame.bottom - frame.top}
      />
      {haveRoom && (
        <text x={labels[n]} y={frame.top - 10} text-anchor="middle">
          {label}
        </text>
      )}
    </g>
  ));
}

function ShockMarks({
  frame,
  shocks,
  place,
}: {
  frame: Frame;
  shocks: Shock[];
  place: (shock: Shock) => number;
}) {
  const jump = useJump();
  const flags = shocks.length > MOST_FLAGS ? [] : spreadOut(shocks.map(place), FLAG_WIDTH, frame.right);
  return (shocks.length > MOST_MARKS ? [] : shocks).map((shock, n) => (
    <g
      key={shock.decidedSeq}
      class={`mark ${shock.kind}`}
      onClick={(click) => {
        click.stopPropagation(); // many samples may share its second, and a flag may stand aside
        jump(shock.seq);
      }}
    >
      <path
        d={`M${flags[n] ?? place(shock)} ${frame.top - 8}L${place(shock)} ${frame.top + 6}V${frame.bottom}`}
      />
      <rect
        x={place(shock) - MARK_REACH}
        y={frame.top}
        width={2 * MARK_REACH}
        height={frame.bottom - frame.top}
      />
      {flags.length > 0 && (
        <foreignObject x={(flags[n] ?? 0) - FLAG_WIDTH / 2} y={frame.top - 28} width={FLAG_WIDTH} height={20}>
          <Flag country={shock.country} />
        </foreignObject>
      )}
    </g>
  ));
}

/** Each name stands where its line ends, so that no legend has to be matched by colour. */
function EndLabels({ frame, lines, y }: { frame: Frame; lines: Line[]; y: (value: number) => number }) {
  const ends = lines
    .map(({ label = "", values }, series) => ({ label, series, end: y(values.at(-1) ?? 0) }))
    .filter(({ label }) => label)
    .sort((one, other) => one.end - other.end);
  const places = spreadOut(
    ends.map(({ end }) => end),
    LABEL_HEIGHT,
    frame.bottom,
  );
  return ends.map(({ label, series, end }, n) => (
    <g key={series}>
      <path
        class={`leader series-${series}`}
        d={`M${frame.right} ${end}L${frame.right + 18} ${places[n] ?? end}h10`}
      />
      <text class="name" x={frame.right + 32} y={places[n]} dy="0.35em">
        {shortened(label)}
      </text>
    </g>
  ));
}
