import { expect, test } from "vitest";
import { sizeOfPayment } from "./stakes";

test.each([
  // amount, cash, worth
  [4n, 1500n, 1500n, "line"],
  [22n, 1500n, 1500n, "line"],
  [23n, 1500n, 1500n, "slip"],
  [374n, 1500n, 1500n, "slip"],
  [375n, 1500n, 1500n, "poster"],
  [300n, 900n, 900n, "poster"],
  [300n, 900n, 3000n, "slip"],
  [100n, 12_000n, 12_000n, "line"],
  [490n, 12_000n, 12_000n, "slip"],
  [550n, 12_000n, 12_000n, "poster"],
  [550n, 20_000n, 20_000n, "slip"],
  [550n, 90_000n, 90_000n, "line"],
  [4n, 3n, 3n, "poster"],
  [1n, 0n, 0n, "poster"],
  [0n, 0n, 0n, "line"],
])("%i, for one who has %i in cash and %i in all, is a %s", (amount, cash, worth, size) => {
  expect(sizeOfPayment(amount, { cash, worth }, 200n)).toBe(size);
});
