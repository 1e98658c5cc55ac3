import { expect, test } from "vitest";
import { facesIn, spelled } from "./dieFaces";

test.each([
  [[6, 6], "6 + 6"],
  [[3, 4, 11], "3 + 4 + bus"],
  [[1, 2, 12], "1 + 2 + tycoon"],
  [[5, 2, 13], "5 + 2 + or"],
])("%j is spelled %s, as the ledgers do, and read back", (faces, dice) => {
  expect(spelled(faces)).toBe(dice);
  expect(facesIn(dice)).toEqual(faces);
});
