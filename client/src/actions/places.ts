import type { Command } from "../gen/protos/commands_pb";

export type Kind = NonNullable<Command["kind"]["case"]>;

/** Where on a screen each kind of command is offered. A new kind does not compile until it has a place. */
export const PLACES = {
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

  build: "deed",
  sell: "deed",
  mortgage: "deed",
  unmortgage: "deed",
  playReturnCard: "card",
  exchange: "exchange",

  makeOffer: "composer",
  acceptOffer: "offer",
  rejectOffer: "offer",

  join: "door",
  signPassport: "signing",
  sing: "citizenship",
  propose: "citizenship",
  resign: "leaving",
  rejoin: "returning",
  takeSeatBack: "standIn",

  nameLeader: "bank",
  enterSale: "bank",
  tickOffDeeds: "bank",
  undoEntry: "bank",

  validatePassport: "request",
  hearAnthem: "request",
  chooseAnthem: "anthem",

  enrol: "roster",
  start: "start",
  pause: "clock",
  resume: "clock",
  ringBell: "clock",
  appoint: "government",
  setRate: "government",
  callBallot: "government",

  setStamps: "correction",
  approve: "approval",
  placeToken: "correction",
  setCash: "correction",
  setDeed: "correction",
  putCardOnTop: "correction",
  addCard: "correction",
  undo: "correction",

  // The console asks for these by kind.
  addTime: "console",
  giveWarning: "console",
  announce: "console",
  setBookmark: "console",
  revalue: "console",
  callOffRevaluation: "console",
  closeBallot: "console",
  planCues: "console",
  takeCue: "console",
  handToBot: "console",
  reseat: "console",
  rename: "console",
  remove: "console",
  erase: "console",
  lockRoom: "console",
  revokeKey: "console",
  reopenNames: "console",
  enrolRoster: "console",
  spreadSeats: "console",
  fillTables: "console",
  hurry: "console",
  admit: "console",
  turnAway: "console",
  replaceKey: "console",
  addAssistant: "console",
  dismissAssistant: "console",
} as const satisfies Record<Kind, string>;

export type Place = (typeof PLACES)[Kind] | "play";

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
