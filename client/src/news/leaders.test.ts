import { expect, test } from "vitest";
import { Room } from "../room/room";
import { discreetKey } from "./discretion";
import { leadersSoFar } from "./leaders";

function roomOf(count: number, privateRanks: boolean, viewer = {}) {
  const players = Array.from({ length: count }, (_, place) => ({ id: `p${place + 1}`, status: "playing" }));
  const steadyWorth = Object.fromEntries(players.map(({ id }, place) => [id, BigInt(100 - place)]));
  return Room.of({ viewer, world: { settings: { privateRanks }, players }, steadyWorth });
}

test("with private ranks no leader is from the lower half", () => {
  const named = (privateRanks: boolean) =>
    [2, 5, 6, 40].map((count) => leadersSoFar(roomOf(count, privateRanks)).length);
  expect(named(true)).toEqual([1, 2, 3, 5]);
  expect(named(false)).toEqual([2, 5, 5, 5]);
});

test("with private ranks a bankrupt is named to themselves and the console, not to other phones or the replay", () => {
  const key = "event.PlayerLeft.bankrupt";
  const viewers = [
    { role: "player", player: "p2" },
    { role: "facilitator" },
    { role: "player", player: "p1" },
    {},
  ];
  const named = (privateRanks: boolean) =>
    viewers.map((viewer) => discreetKey(key, { player: "p2" }, roomOf(2, privateRanks, viewer)) === key);
  expect(named(true)).toEqual([true, true, false, false]);
  expect(named(false)).toEqual([true, true, true, true]);
});
