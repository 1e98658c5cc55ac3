import { expect, test } from "vitest";
import { layOutCountries } from "./layout";

const AREAS = [
  { width: 1400, height: 800 },
  { width: 340, height: 380 },
];

test.each(AREAS)("any number of countries lie apart on a map of $width by $height", (area) => {
  for (let count = 1; count <= 64; count++) {
    const { size, centres } = layOutCountries(count, area);
    const touching = centres.filter((one) =>
      centres.some(
        (other) =>
          other !== one && Math.abs(one.x - other.x) < size.width && Math.abs(one.y - other.y) < size.height,
      ),
    );
    const afloat = centres.filter(
      ({ x, y }) =>
        Math.min(x, area.width - x) >= size.width / 2 && Math.min(y, area.height - y) >= size.height / 2,
    );
    expect(touching).toEqual([]);
    expect(afloat).toHaveLength(count);
  }
});
