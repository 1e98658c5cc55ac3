import type { Room } from "../../room/room";

/** From this many seconds on, a table's wait needs the facilitator's attention. */
export const LONG_WAIT = 10;

export interface Wait {
  /** Of the auction, the debt or the question. */
  id: bigint;
  /** auction, debt, or the question's kind. */
  kind: string;
  players: string[];
  ms: number;
  seconds: number;
}

/** Whom a table waits for. Nobody is to blame while it waits for its node, the baton or the gap between moves. */
export function waitAt(room: Room, country: string, now: number): Wait | undefined {
  const { auction, debts, question } = room.board(country);
  const debt = debts.find(({ holdsTable }) => holdsTable);

  function since(began: bigint, wait: Pick<Wait, "id" | "kind" | "players">): Wait | undefined {
    const ms = room.gameMs(country, now) - Number(began);
    return ms < 0 ? undefined : { ...wait, ms, seconds: Math.floor(ms / 1000) };
  }

  if (room.world.phase === "ended" || isDown(room, country)) return undefined;
  if (auction) {
    const players = auction.bidders.filter((bidder) => bidder !== auction.leader);
    return since(auction.sinceMs, { id: auction.id, kind: "auction", players });
  }
  if (debt) return since(debt.sinceMs, { id: debt.id, kind: "debt", players: [debt.debtor] });
  if (!question || (question.kind === "throw" && room.lacksBaton(country))) return undefined;
  const { id, kind, player, sinceMs, opensMs } = question;
  return since(opensMs > sinceMs ? opensMs : sinceMs, { id, kind, players: [player] });
}

export function isDown(room: Room, country: string): boolean {
  return room.console.troubles.some(({ ledger, kind }) => ledger === country && kind === "down");
}
