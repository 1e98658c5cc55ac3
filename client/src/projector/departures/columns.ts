import { greatest, range } from "d3-array";
import type { Size } from "../map/geometry";

/** In ems: the least that a row needs, and the height of a column's heading. */
const ROW = { width: 12.6, height: 1.28 };
const HEADING = 0.9;

/** As many columns as give the largest type. */
export function columnsFor(tables: number, { width, height }: Size) {
  const tried = range(1, 7).map((most) => {
    const rows = Math.ceil(tables / most);
    const columns = Math.ceil(tables / rows);
    return {
      columns,
      rows,
      fontSize: Math.min(width / columns / ROW.width, height / (rows * ROW.height + HEADING)),
    };
  });
  return greatest(tried, ({ fontSize }) => fontSize) ?? { columns: 1, rows: tables, fontSize: 0 };
}
