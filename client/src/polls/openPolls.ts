import type { Offered } from "../actions/offered";
import type { Poll } from "../gen/protos/polls_pb";
import type { Room } from "../room/room";

export interface OpenPoll {
  poll: Poll;
  action: Offered;
}

/** The questions that this player may answer now. */
export function openPolls(room: Room, player: string): OpenPoll[] {
  const offers = room.offered({ kind: "answerPoll", player });
  return room.world.polls.flatMap((poll) => {
    const action = offers.find(({ command }) => Number(command.question) === poll.id);
    return action ? [{ poll, action }] : [];
  });
}
