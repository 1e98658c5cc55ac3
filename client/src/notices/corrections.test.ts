import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { NewsSchema } from "../gen/protos/views_pb";
import { correctionsIn } from "./corrections";

const item = (ledger: string, commit: bigint, key: string, facts = {}) =>
  create(NewsSchema, { ledger, commit, sentence: { key: `event.${key}`, facts } });

test("a reason belongs to its own commit, though a pause gives all the same time", () => {
  const corrections = correctionsIn([
    item("us", 7n, "ReasonGiven", { text: "Miscounted" }),
    item("us", 7n, "Released.correction"),
    item("us", 7n, "TokenMoved.correction"),
    item("us", 10n, "MoneyMoved.correction"),
    item("uk", 7n, "Undone"),
  ]);
  expect(corrections.map(({ country, news, reason }) => [country, news.length, reason])).toEqual([
    ["us", 2, "Miscounted"],
    ["us", 1, ""],
    ["uk", 1, ""],
  ]);
});

test("stamps are corrected in the world's ledger, and told to the table of their country", () => {
  expect(correctionsIn([item("coordinator", 3n, "StampsSet", { country: "de" })])[0]?.country).toBe("de");
});

test("a reason for which nothing changed is not told", () => {
  expect(correctionsIn([item("us", 7n, "ReasonGiven", { text: "As it was" })])).toEqual([]);
});
