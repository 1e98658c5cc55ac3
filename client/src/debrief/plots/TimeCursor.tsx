import { bisectCenter } from "d3-array";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useJump } from "../context";
import { HEIGHT, type Frame } from "./Axes";

interface Props {
  title: string;
  width: number;
  frame: Frame;
  /** Of each sample. */
  seqs: number[];
  places: number[];
  /** When a sample was taken, and then what each line stood at. */
  read: (sample: number) => string[];
  children: ComponentChildren;
}

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

/** A drawing with a cursor that runs along its time. To a keyboard it is a slider, and Enter jumps there. */
export function TimeCursor({ title, width, frame, seqs, places, read, children }: Props) {
  const jump = useJump();
  const last = seqs.length - 1;
  const [cursor, setCursor] = useState(last);
  const readings = read(cursor);

  function nearest({ currentTarget, clientX }: MouseEvent): number {
    const toDrawing = (currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    return bisectCenter(places, new DOMPoint(clientX).matrixTransform(toDrawing).x);
  }

  function onKeyDown(press: KeyboardEvent) {
    const step = KEY_STEPS[press.key];
    if (step) setCursor((at) => Math.max(0, Math.min(last, at + step)));
    else if (press.key === "Enter" || press.key === " ") jump(seqs[cursor] ?? 0);
    else return;
    press.preventDefault();
    press.stopPropagation();
  }

  return (
    <svg
      class="drawing"
      viewBox={`0 0 ${width} ${HEIGHT}`}
      role="slider"
      tabindex={0}
      aria-label={title}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={cursor}
      aria-valuetext={readings.join(", ")}
      onPointerMove={(move) => setCursor(nearest(move))}
      onClick={(click) => jump(seqs[nearest(click)] ?? 0)}
      onKeyDown={onKeyDown}
    >
      {children}
      <g class="cursor" transform={`translate(${places[cursor] ?? 0} 0)`}>
        <line y1={frame.top} y2={frame.bottom} />
        <text y={frame.bottom - 8} text-anchor="middle">
          {readings.length === 2 ? readings.join(", ") : readings[0]}
        </text>
      </g>
    </svg>
  );
}
