import type { DeedView } from "../gen/protos/views_pb";
import type { Room } from "../room/room";
import type { Words } from "../words/words";

const worthOf = (deeds: DeedView[]) => deeds.reduce((sum, { worth }) => sum + worth, 0n);

/** What a citizen puts into a nationalization, and what they can expect from it. */
export function describeStake(player: string, country: string, room: Room, { say }: Words): string {
  const { deeds } = room.board(country);
  const citizens = Math.max(room.nation(country).citizens.length, 1);
  return say("ui.ballot.stake", {
    country,
    held: worthOf(deeds.filter(({ owner }) => owner === player)),
    share: worthOf(deeds) / BigInt(citizens),
  });
}
