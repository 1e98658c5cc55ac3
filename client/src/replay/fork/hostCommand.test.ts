import { expect, test } from "vitest";
import { hostCommand } from "./hostCommand";

test.each([
  ["/games/7b-fork-12", "/games/7b-fork-12"],
  ["/games/Zoë's $5 game", String.raw`'/games/Zoë'\''s $5 game'`],
  [String.raw`C:\My games\7b`, String.raw`"C:\My games\7b"`],
])("the folder %s stays one word of the command", (path, typed) => {
  expect(hostCommand(path, true)).toBe(`imonopoly host ${typed} --start`);
});
