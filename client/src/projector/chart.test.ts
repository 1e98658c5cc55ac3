import { expect, test } from "vitest";
import { chart } from "./chart";

const SEAS = [
  { width: 1400, height: 800 },
  { width: 340, height: 380 },
];

test.each(SEAS)("any number of islands lie apart in a sea of $width by $height", (sea) => {
  for (let count = 1; count <= 64; count++) {
    const { size, centres } = chart(count, sea);
    const touching = centres.filter((one) =>
      centres.some(
        (other) =>
          other !== one && Math.abs(one.x - other.x) < size.width && Math.abs(one.y - other.y) < size.height,
      ),
    );
    const afloat = centres.filter(
      ({ x, y }) =>
        Math.min(x, sea.width - x) >= size.width / 2 && Math.min(y, sea.height - y) >= size.height / 2,
    );
    expect(touching).toEqual([]);
    expect(afloat).toHaveLength(count);
  }
});
