import { create } from "@bufbuild/protobuf";
import { detailsOf } from "../actions/offered";
import { MarketAccountSchema, type MarketAccount } from "../gen/protos/market_pb";
import type { Room } from "../room/room";

/** A shared screen is sent no account of somebody who has a phone. What it may do for them tells most of it. */
export function accountOf(room: Room, player: string): MarketAccount {
  const isSent = room.viewer.player === player || room.player(player)?.phoneless;
  const sent = room.marketAccounts.find((account) => account.player === player);
  if (isSent && sent) return sent;
  const loans = room
    .offered({ kind: "repay", player })
    .map(({ country, amount }) => [country, amount] as const);
  const orders = room.offered({ kind: "withdrawOrder", player }).map((action) => ({
    fromCountry: action.country,
    toCountry: detailsOf(action).toCountry,
    amount: action.amount,
  }));
  return create(MarketAccountSchema, { player, orders, loans: Object.fromEntries(loans) });
}
