import { expect, test } from "vitest";
import { COOLING_MS, seat, type Slot } from "./slots";

const ids = (slots: Slot[]) => slots.map(({ id }) => id ?? "-").join("");
const abc = seat([], ["a", "b", "c"], 3, false, 0);

test("nothing moves up when something goes, or aside when the order changes", () => {
  expect(ids(seat(abc, ["c", "b"], 3, false, 0))).toBe("-bc");
});

test("a place is empty for a moment before something else takes it", () => {
  const emptied = seat(abc, ["b", "c", "d"], 3, false, 0);
  expect(ids(seat(emptied, ["b", "c", "d"], 3, false, COOLING_MS - 1))).toBe("-bc");
  expect(ids(seat(emptied, ["b", "c", "d"], 3, false, COOLING_MS))).toBe("dbc");
});

test("the least urgent gives way, but not from under the pointer", () => {
  const wanted = ["z", "a", "b", "c"];
  expect(ids(seat(abc, wanted, 3, true, 0))).toBe("abc");
  expect(ids(seat(seat(abc, wanted, 3, false, 0), wanted, 3, false, COOLING_MS))).toBe("abz");
});
