import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { PictureSchema } from "../gen/protos/gateway_pb";
import { Room } from "../room/room";
import { freshNews, momentsBetween } from "./momentsBetween";

type Update = Extract<MessageInitShape<typeof PictureSchema>, { $typeName?: undefined }>;

const squares = ["brown", "brown", "red", "red", "red"].map((group) => ({ group }));
const me = { id: "p1", home: "us", country: "us", citizenships: ["us"] };
const board = (owners: string, more = {}) => ({
  country: "us",
  position: 1n,
  clock: { gameMs: 60_000n },
  accounts: [{ player: "p1", cash: 1000n, worth: 1200n }],
  deeds: Array.from(owners, (owner, square) => ({ square, owner: `p${owner}` })),
  ...more,
});
const viewer = { role: "player", player: "p1" };
const START = Room.of({
  viewer,
  countries: ["us", "de"].map((id) => ({ id, edition: { squares, salary: 200n } })),
  world: { players: [me] },
  boards: [board("12122")],
});

const told = (event: string, facts: Record<string, string>, gameMs = 60_000n) => ({
  ledger: "us",
  position: 2n,
  gameMs,
  sentence: { key: `event.${event}`, facts: { country: "us", ...facts } },
});
const rent = (amount: string, gameMs?: bigint) =>
  told("MoneyMoved.rent", { payer: "p1", payee: "p2", amount }, gameMs);

function momentsOf(update: Update, before = START) {
  const after = before.with(create(PictureSchema, update), 0);
  return momentsBetween(before, after, freshNews(before, after, 0), "p1");
}

test("a rent is as large as it is to the one who pays it, or gets it", () => {
  expect(momentsOf({ news: [rent("4")] })).toMatchObject([{ size: "line", way: "out" }]);
  expect(momentsOf({ news: [rent("550")] })).toMatchObject([{ size: "poster", way: "out", amount: 550n }]);
  const paid = told("MoneyMoved.rent", { payer: "p2", payee: "p1", amount: "100" });
  expect(momentsOf({ news: [paid], notices: { notices: [{ news: paid }] } })).toMatchObject([
    { size: "slip", way: "in" },
  ]);
  expect(momentsOf({ news: [told("MoneyMoved.rent", { payer: "p2", payee: "p3", amount: "900" })] })).toEqual(
    [],
  );
});

test("what a player spends of their own will is no ruin, and a salary is no sensation", () => {
  const salary = told("MoneyMoved.salary", { payer: "bank", payee: "p1", amount: "900" });
  expect(momentsOf({ news: [salary] })).toMatchObject([{ size: "slip" }]);
  const purchase = told("MoneyMoved.purchase", { payer: "p1", payee: "bank", amount: "900" });
  expect(momentsOf({ news: [purchase] })).toMatchObject([{ size: "line" }]);
});

test("a debt is staged when it falls due, and not again when it is paid", () => {
  const due = told("DebtIncurred", { debtor: "p1", creditor: "p2", amount: "1100" });
  expect(momentsOf({ news: [due] })).toMatchObject([{ size: "poster", way: "out" }]);
  const boards = [board("12122", { debts: [{ debtor: "p1" }] })];
  const owing = START.with(create(PictureSchema, { boards }), 0);
  expect(momentsOf({ news: [rent("1100")] }, owing)).toMatchObject([{ size: "line" }]);
});

test("a deed that completes a group brings the whole group, once", () => {
  const at = (...numbers: number[]) => numbers.map((square) => ({ country: "us", square }));
  expect(momentsOf({ boards: [board("12112")] })).toEqual([{ kind: "deed", deeds: at(3) }]);
  expect(momentsOf({ boards: [board("12111")] })).toEqual([{ kind: "group", deeds: at(2, 3, 4) }]);
});

test("a deed that is nationalized is an expropriation, and one that is traded is not", () => {
  const lost = (reason: string) =>
    momentsOf({ news: [told(`DeedTransferred.${reason}`, { old_owner: "p1", owner: "p2", square: "2" })] });
  expect(lost("nationalization")).toEqual([{ kind: "expropriation", deeds: [{ country: "us", square: 2 }] }]);
  expect(lost("trade")).toEqual([]);
});

const ABROAD = { players: [{ ...me, country: "de", stamps: { de: 1 }, citizenships: ["us", "de"] }] };

test("a stamp, a citizenship and a journey each have a moment", () => {
  expect(momentsOf({ world: ABROAD })).toEqual([
    { kind: "stamp", country: "de" },
    { kind: "citizenship", country: "de" },
    { kind: "journey", from: "us", to: "de" },
  ]);
});

test("nothing is staged that a new connection tells of, or that is old news", () => {
  expect(momentsOf({ viewer, world: ABROAD, boards: [board("11111")], news: [rent("550")] })).toEqual([]);
  expect(momentsOf({ news: [rent("550", 50_000n)] })).toEqual([]);
});
