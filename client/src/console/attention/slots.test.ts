import { expect, test } from "vitest";
import { assignSlots, EMPTY_FOR_MS, type Slot } from "./slots";

const ids = (slots: Slot[]) => slots.map(({ id }) => id ?? "-").join("");
const abc = assignSlots([], ["a", "b", "c"], 3, false, 0);

test("nothing moves up when something goes, or aside when the order changes", () => {
  expect(ids(assignSlots(abc, ["c", "b"], 3, false, 0))).toBe("-bc");
});

test("a place is empty for a moment before something else takes it", () => {
  const emptied = assignSlots(abc, ["b", "c", "d"], 3, false, 0);
  expect(ids(assignSlots(emptied, ["b", "c", "d"], 3, false, EMPTY_FOR_MS - 1))).toBe("-bc");
  expect(ids(assignSlots(emptied, ["b", "c", "d"], 3, false, EMPTY_FOR_MS))).toBe("dbc");
});

test("the least urgent gives way, but not from under the pointer", () => {
  const wanted = ["z", "a", "b", "c"];
  expect(ids(assignSlots(abc, wanted, 3, true, 0))).toBe("abc");
  expect(ids(assignSlots(assignSlots(abc, wanted, 3, false, 0), wanted, 3, false, EMPTY_FOR_MS))).toBe("abz");
});
