import type { TargetedPointerEvent } from "preact";
import type { Dispatch, StateUpdater } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { SIDE, StrokePaths } from "./Sketch";

type Point = [x: number, y: number];

/** Closer points add bytes and no shape. */
const LEAST_STEP = 3;
const KEY_STEP = 12;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-KEY_STEP, 0],
  ArrowRight: [KEY_STEP, 0],
  ArrowUp: [0, -KEY_STEP],
  ArrowDown: [0, KEY_STEP],
};

const onPaper = (value: number) => Math.max(0, Math.min(SIDE - 1, Math.round(value)));

function pointOf({ currentTarget, clientX, clientY }: TargetedPointerEvent<SVGSVGElement>): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return [onPaper(((clientX - left) / width) * SIDE), onPaper(((clientY - top) / height) * SIDE)];
}

/** Carries the last stroke on, or starts one in the middle of blank paper. */
function drawOn(strokes: number[][], to: (from: Point) => Point): number[][] {
  const stroke = strokes.at(-1) ?? [SIDE / 2, SIDE / 2];
  const [x = 0, y = 0] = stroke.slice(-2);
  const next = to([x, y]);
  if (Math.hypot(next[0] - x, next[1] - y) < LEAST_STEP) return strokes;
  return [...strokes.slice(0, -1), [...stroke, ...next]];
}

interface Props {
  label: string;
  strokes: number[][];
  onChange: Dispatch<StateUpdater<number[][]>>;
}

/** Paper for a finger, a mouse or the arrow keys. */
export function SketchPad({ label, strokes, onChange }: Props) {
  const { tell } = useTranslator();

  function putPenDown(event: TargetedPointerEvent<SVGSVGElement>) {
    const point = pointOf(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    onChange((before) => [...before, point]);
  }

  function movePen(event: TargetedPointerEvent<SVGSVGElement>) {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const point = pointOf(event);
    onChange((before) => drawOn(before, () => point));
  }

  function nudgePen(event: KeyboardEvent) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    onChange((before) => drawOn(before, ([x, y]) => [onPaper(x + step[0]), onPaper(y + step[1])]));
  }

  return (
    <div class="sketch-pad">
      <div class="spread">
        <strong>{label}</strong>
        <Button tone="quiet" onClick={() => onChange([])}>
          {tell("ui.passport.clear")}
        </Button>
      </div>
      <svg
        class="sketch"
        viewBox={`0 0 ${SIDE} ${SIDE}`}
        role="application"
        aria-label={tell("ui.passport.pad", { label })}
        tabindex={0}
        onPointerDown={putPenDown}
        onPointerMove={movePen}
        onKeyDown={nudgePen}
      >
        <StrokePaths strokes={strokes} />
      </svg>
    </div>
  );
}
