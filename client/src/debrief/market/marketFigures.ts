/** What the market's charts read from a debrief. */

import { greatest, sum } from "d3-array";
import type {
  CurrencySeries,
  Debrief,
  MarketResult,
  PegSales,
  PublishedNews,
} from "../../gen/protos/debrief_pb";
import { wholeUnits } from "../numbers";

const currencies = ({ market }: Debrief) => market?.currencies ?? [];

export const everFloating = (debrief: Debrief) =>
  currencies(debrief).filter(({ quotations }) => quotations.some(({ regime }) => regime === "float"));

export const everPegged = (debrief: Debrief) =>
  currencies(debrief).filter(({ quotations }) => quotations.some(({ regime }) => regime === "peg"));

/** When each quotation was taken, as a plot's time. */
export const timesOf = ({ quotations }: CurrencySeries) => ({
  seqs: quotations.map(({ seq }) => seq),
  seconds: quotations.map(({ seconds }) => seconds),
});

/** The one by which most was won and lost. */
export function largestNews({ news }: CurrencySeries): PublishedNews | undefined {
  return greatest(news, stakeOf);
}

export function stakeOf(news: PublishedNews | undefined): number {
  return news ? Math.abs(news.hearersGain) + Math.abs(news.othersGain) + Math.abs(news.percent) : 0;
}

export const totalOf = ({ gain, carried }: MarketResult) => gain + carried;

/** The lines of a player's statement that the market has a part in. */
export const PARTS = ["trading", "fees", "interest", "revaluation"] as const;

/** What the parts lack of the total. It is taken from the whole units that are shown, so that a row adds up. */
export function restOf(result: MarketResult): number {
  return wholeUnits(totalOf(result)) - sum(PARTS, (part) => wholeUnits(result[part]));
}

/** Those without a name make two groups, since a bar for each would say nothing. */
export function groupedResults(results: MarketResult[], isNamed: (player: string) => boolean) {
  const dealt = results.filter((result) => totalOf(result) !== 0);
  const unnamed = dealt.filter(({ player }) => !isNamed(player));
  const group = (kind: "gained" | "lost", members: MarketResult[]) => ({
    kind,
    players: members.length,
    gain: sum(members, totalOf),
    seq: greatest(members, (result) => Math.abs(totalOf(result)))?.seq ?? 0,
  });
  const [gained, lost] = [1, -1].map((sign) => unnamed.filter((result) => sign * totalOf(result) > 0));
  return {
    named: dealt.filter(({ player }) => isNamed(player)),
    groups: [group("gained", gained ?? []), group("lost", lost ?? [])].filter(({ players }) => players > 0),
  };
}

export interface Run {
  /** How the peg ended, or that it has not. */
  outcome: "broken" | "brokenByTravel" | "let_go" | "held" | "quiet";
  seconds: number;
  /** The fixing at which it broke, or else the one at which most was offered. */
  peak?: PegSales;
  fall: number;
  sold: number;
  fees: number;
}

/** The first end of a peg and the sales up to it, or all sales if it has held. */
export function runOn({ sales, happenings }: CurrencySeries): Run {
  const end = happenings.find(({ kind }) => kind === "broken" || kind === "let_go");
  const before = sales.filter(({ seq }) => !end || seq < end.seq);
  const fatal = end?.kind === "broken" ? before.find(({ seconds }) => seconds === end.seconds) : undefined;
  const peak = fatal ?? greatest(before, ({ offered }) => offered);
  const ending = end?.kind === "let_go" ? "let_go" : fatal ? "broken" : "brokenByTravel";
  return {
    outcome: end ? ending : peak ? "held" : "quiet",
    seconds: (end ?? peak)?.seconds ?? 0,
    peak,
    fall: -(end?.percent ?? 0) / 100,
    sold: sum(before, ({ sold }) => sold),
    fees: sum(before, ({ fees }) => fees),
  };
}
