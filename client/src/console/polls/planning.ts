import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Offered } from "../../actions/offered";
import type { Kind } from "../../actions/places";
import type { Filling } from "../../actions/useCommand";
import type { Poll, PollSchema, PollStatus } from "../../gen/protos/polls_pb";
import type { Room } from "../../room/room";

export type Listed = PollStatus & { poll: Poll };

export const TIMES = ["before", "play", "after", "any", "worksheet"];

/** All questions, in the order of the lesson. */
export function listedPolls(room: Room): Listed[] {
  const time = ({ poll }: Listed) => TIMES.indexOf(poll.when);
  return room.console.polls
    .filter((status): status is Listed => status.poll !== undefined)
    .sort((one, other) => time(one) - time(other) || one.poll.minute - other.poll.minute);
}

/** The facilitator's command about one question, while it is offered. */
export function offerAbout(room: Room, kind: Kind, id: number): Offered | undefined {
  return room.offered({ kind }).find(({ command }) => Number(command.question) === id);
}

/** The plan with `fresh` in the place of the question `id`, or at its end. With no `fresh`, that one is struck out. */
export function replanning(room: Room, id?: number, fresh?: MessageInitShape<typeof PollSchema>): Filling {
  const planned = room.console.polls.flatMap(({ poll, asked }) => (poll && !asked ? [poll] : []));
  const added = fresh ? [fresh] : [];
  const polls = id ? planned.flatMap((poll) => (poll.id === id ? added : [poll])) : [...planned, ...added];
  return { kind: { case: "planPolls", value: { polls } } };
}
