/** A drawing's side, in the units of its strokes. */
export const SIDE = 256;

/** Each stroke is x, y, x, y, … */
export type Strokes = ArrayLike<number>[];

export function StrokePaths({ strokes }: { strokes: Strokes }) {
  return strokes.map((stroke, index) => {
    const points = Array.from(stroke);
    // The first point is repeated so that a stroke of one point shows as a dot.
    return <polyline key={index} points={[...points.slice(0, 2), ...points].join(" ")} />;
  });
}

export function Sketch({ label, strokes = [] }: { label: string; strokes?: Strokes }) {
  return (
    <svg class="sketch" viewBox={`0 0 ${SIDE} ${SIDE}`} role="img" aria-label={label}>
      <StrokePaths strokes={strokes} />
    </svg>
  );
}

/** Stands where no portrait has been drawn. */
export function Silhouette() {
  return <path fill="#d5cdba" d="M128 48a50 54 0 1 0 .01 0zM28 256c0-116 200-116 200 0z" />;
}
