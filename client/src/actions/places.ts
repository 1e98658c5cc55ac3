import type { Command } from "../gen/protos/commands_pb";

export type Kind = NonNullable<Command["kind"]["case"]>;

/** Where on their screen a player is offered each kind of command. The console asks for its own by kind. */
const PLACES = {
  throwDice: "move",
  buy: "move",
  decline: "move",
  stay: "move",
  travel: "move",
  payFine: "move",
  playJailCard: "move",
  choose: "move",
  nameCard: "move",
  bid: "auction",
  passBid: "auction",
  settle: "debt",
  claimRent: "claim",
  vote: "vote",
  changeVote: "ballot",
  plead: "ballot",

  build: "deed",
  sell: "deed",
  mortgage: "deed",
  unmortgage: "deed",
  playReturnCard: "card",
  exchange: "exchange",

  placeOrder: "market",
  withdrawOrder: "market",
  borrow: "market",
  betAgainst: "market",
  repay: "market",
  votePolicy: "policy",

  makeOffer: "composer",
  acceptOffer: "offer",
  rejectOffer: "offer",

  join: "join",
  signPassport: "signing",
  chooseToken: "token",
  sing: "citizenship",
  propose: "citizenship",
  resign: "leaving",
  rejoin: "returning",
  takeSeatBack: "standIn",
  comeBack: "presence",
  playRemotely: "whereabouts",
  answerPoll: "poll",

  validatePassport: "request",
  hearAnthem: "request",
  chooseAnthem: "anthem",
} as const satisfies Partial<Record<Kind, string>>;

export type Place = (typeof PLACES)[keyof typeof PLACES] | "play" | "none";

export function placeOf(kind: Kind, { question }: Command): Place {
  // A choice that answers no question is a play, for which nobody waits.
  if (kind === "choose" && question === 0n) return "play";
  return (PLACES as Partial<Record<Kind, Place>>)[kind] ?? "none";
}

/** What others are waiting for, the most pressing first. */
export const PRESSING = ["debt", "auction", "move", "vote", "claim"] as const satisfies Place[];

/** Their times are by the board's clock; all others are by the world's. */
export const TIMED_BY_BOARD: Place[] = [
  "move",
  "play",
  "auction",
  "debt",
  "claim",
  "deed",
  "card",
  "exchange",
];
