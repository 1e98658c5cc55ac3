import { expect, test } from "vitest";
import { readNumber, readRate, type Reading } from "./typedNumbers";

const outcome = ({ digits, problem }: Reading) => digits ?? problem;

test.each([
  ["de", "3.000", "3000"],
  ["de", "3.000,00 dm", "3000"],
  ["de", "3.000,-", "3000"],
  ["de", "1,000,000", "1000000"],
  ["de", "3,000", "ambiguous"],
  ["de", "30.00", "ambiguous"],
  ["de", "3,5", "fraction"],
  ["es", "1.250.000", "1250000"],
  ["fr", "3\u202f000", "3000"],
  ["fr", "3.000", "3000"],
  ["fr", "3,000", "ambiguous"],
  ["en", "3,000", "3000"],
  ["en", "DM 3'000", "3000"],
  ["en", " 0050 ", "50"],
  ["en", "５０", "50"],
  ["en", "3.000", "ambiguous"],
  ["en", "3,00", "ambiguous"],
  ["en", "3,000.50", "fraction"],
  ["en", "30 00", "unreadable"],
  ["en", "1,0,000", "unreadable"],
  ["en", "1e3", "unreadable"],
  ["en", "-5", "unreadable"],
  ["en", "$50", "unreadable"],
] as const)("in %s, a sum of marks typed as %s is %s", (language, typed, read) => {
  expect(outcome(readNumber(typed, language, { symbol: "DM" }))).toBe(read);
});

test.each([
  ["de", "18,5", "18.5"],
  ["de", "18.5", "18.5"],
  ["de", "1.500", "1500"],
  ["de", "1,500", "1.500"],
  ["de", "0.125", "0.125"],
  ["en", "1,500", "1500"],
  ["en", "1.500", "1.500"],
  ["fr", "1 500 / 7", "1500/7"],
  ["en", "1/2/3", "unreadable"],
] as const)("in %s, a rate typed as %s is %s", (language, typed, read) => {
  expect(outcome(readRate(typed, language))).toBe(read);
});
