// A phone whose key stops working is a guest again, and has only this to say why.

import type { Room } from "../room/room";
import { recall, remember } from "../widgets/deviceStorage";

export function noteSeat(game: string, player: string): void {
  remember("lastSeat", `${game} ${player}`);
}

/** Someone who is removed before the start leaves no trace in the world. */
export function formerSeat(room: Room): { player: string; removed: boolean } | undefined {
  const [game, player = ""] = recall("lastSeat")?.split(" ") ?? [];
  return game === room.world.game ? { player, removed: room.player(player)?.removed ?? true } : undefined;
}
