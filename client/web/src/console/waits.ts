import type { Room } from "../room/room";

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

/** Whom a table waits for. Nobody is to blame while it waits for the baton, or for the gap between moves. */
export function waitAt(room: Room, country: string, now: number): Wait | undefined {
  const { auction, debts, question } = room.board(country);
  const debt = debts.find(({ holdsTable }) => holdsTable);

  function since(began: bigint, wait: Pick<Wait, "id" | "kind" | "players">): Wait | undefined {
    const ms = room.gameMs(country, now) - Number(began);
    return ms < 0 ? undefined : { ...wait, ms, seconds: Math.floor(ms / 1000) };
  }

  if (room.world.phase === "ended") return undefined;
  if (auction) {
    const players = auction.bidders.filter((bidder) => bidder !== auction.leader);
    return since(auction.sinceMs, { id: auction.id, kind: "auction", players });
  }
  if (debt) return since(debt.sinceMs, { id: debt.id, kind: "debt", players: [debt.debtor] });
  if (!question || (question.kind === "throw" && lacksBaton(room, country))) return undefined;
  const { id, kind, player, sinceMs, opensMs } = question;
  return since(opensMs > sinceMs ? opensMs : sinceMs, { id, kind, players: [player] });
}

/** A throw that was undone is offered again wherever the baton is. */
function lacksBaton(room: Room, country: string): boolean {
  const { baton } = room.world;
  return baton !== "" && baton !== country && room.offered({ kind: "throwDice", country }).length === 0;
}
