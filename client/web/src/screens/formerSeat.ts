// A phone whose key stops working is a guest again, and has only this to say why.

import type { PlayerView } from "../gen/protos/views_pb";
import type { Room } from "../room/room";
import { recall, remember } from "../widgets/deviceMemory";

export function noteSeat(game: string, player: string): void {
  remember("lastSeat", `${game} ${player}`);
}

export function formerSeat({ world }: Room): PlayerView | undefined {
  const noted = recall("lastSeat");
  return world.players.find(({ id }) => noted === `${world.game} ${id}`);
}
