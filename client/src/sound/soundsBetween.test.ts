import { expect, test } from "vitest";
import { Room } from "../room/room";
import { EFFECTS } from "./effects";
import { soundsBetween } from "./soundsBetween";

const players = [
  { id: "p1", country: "us", phoneless: true },
  { id: "p2", country: "us" },
  { id: "p3", country: "de", phoneless: true },
];

function heard(role: string, phase: string, key = "", facts: Record<string, string> = {}) {
  const viewer = { role, country: "us" };
  const before = Room.of({ viewer, world: { phase: "playing", players } });
  const news = [{ ledger: "us", sentence: { key: `event.${key}`, facts } }];
  const sounds = soundsBetween(before, Room.of({ viewer, world: { phase, players }, news }));
  return sounds.map((sound) => Object.entries(EFFECTS).find(([, notes]) => notes === sound)?.[0]).join();
}

test("a table's screen sounds for those who play on it, and for whoever arrives", () => {
  const atTable = (key: string, facts: Record<string, string>) => heard("table", "playing", key, facts);
  expect(["p1", "p2", "p3"].map((player) => atTable("DiceThrown", { player }))).toEqual(["dice", "", ""]);
  expect(atTable("MoneyMoved.rent", { payer: "p1", payee: "p2" })).toBe("moneyOut");
  expect(atTable("MoneyMoved.rent", { payer: "p2", payee: "p1" })).toBe("moneyIn");
  expect(atTable("Stamped", { player: "p1" })).toBe("stamp");
  expect(atTable("Arrived.go", { player: "p2", from_country: "de" })).toBe("departure");
});

test("the bell rings on phones and tables, and not on the console", () => {
  expect(["player", "table", "facilitator"].map((role) => heard(role, "closing"))).toEqual([
    "bell",
    "bell",
    "",
  ]);
});
