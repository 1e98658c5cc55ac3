export interface Axis {
  ticks: number[];
  place: (value: number) => number;
  format: (value: number) => string;
}

export interface Frame {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** In the units of a drawing, whose letters are 22 high. */
export const HEIGHT = 410;
export const TOP = 34;
export const BOTTOM = HEIGHT - 60;
export const LETTER_WIDTH = 14;

export function Axes({ frame, x, y, title }: { frame: Frame; x: Axis; y: Axis; title: string }) {
  return (
    <g class="axes">
      {y.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${y.place(tick)})`}>
          <line x1={frame.left} x2={frame.right} />
          <text x={frame.left - 8} dy="0.35em" text-anchor="end">
            {y.format(tick)}
          </text>
        </g>
      ))}
      {x.ticks.map((tick) => (
        <text key={tick} x={x.place(tick)} y={frame.bottom + 26} text-anchor="middle">
          {x.format(tick)}
        </text>
      ))}
      <text x={(frame.left + frame.right) / 2} y={frame.bottom + 52} text-anchor="middle">
        {title}
      </text>
    </g>
  );
}
