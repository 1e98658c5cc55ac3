// What has the whole screen now. It is one thing or the map, never two.

import { least } from "d3-array";
import { BELL_SECONDS } from "../../news/podiumTimes";

/** In the order in which those that wait get their turn. */
const TURN_SECONDS = {
  bell: BELL_SECONDS,
  pegBreak: 10,
  newRate: 6,
  nationalization: 7,
  rejection: 4,
  marketNews: 5,
  countdown: 12,
  run: 12,
  tally: 14,
};
export type Kind = keyof typeof TURN_SECONDS;
const KINDS = Object.keys(TURN_SECONDS) as Kind[];

/** What counts down to something, and the news that follows it at once. */
const OUTCOMES: Partial<Record<Kind, Kind>> = { countdown: "newRate", run: "pegBreak" };
const countsDown = (kind: Kind) => kind in OUTCOMES;

/** A countdown keeps the screen for its last seconds. */
export const FINAL_SECONDS = 10;
/** What is further off is shown once, and again only if it changes. */
const NEAR_SECONDS = 90;
const MAP_SECONDS = 8;
/** A large room always has something new, and must still see its map. */
const LONGEST_RUN_SECONDS = 30;
/** News cuts a countdown or a tally short, but not before it could be read. */
const SHORTEST_TURN_SECONDS = 3;

export interface Happening {
  id: string;
  kind: Kind;
  /** Only of a countdown, a run on a peg or a tally, which lasts until it is no longer listed. Anything else is told once. */
  secondsLeft?: number;
  /** It changes with a vote or a plea. */
  revision?: string;
}

export interface Turn {
  kind: Kind;
  /** All of a kind share a turn, so six ballots take no longer than one. */
  ids: string[];
  since: number;
}

/** Its times are in seconds. */
export interface Queue {
  turn?: Turn;
  /** Since when the screen has been taken over without a break, or else since when the map has had it. */
  since: number;
  shown: ReadonlyMap<string, { at: number; revision?: string }>;
}

export const EMPTY_QUEUE: Queue = { since: -Infinity, shown: new Map() };

const lasts = ({ secondsLeft }: Happening) => secondsLeft !== undefined;

export function advance(queue: Queue, happenings: Happening[], now: number): Queue {
  const turn = turnAt(queue, happenings, now);
  const shown = new Map(
    happenings.flatMap(({ id, revision }) => {
      const last = turn?.ids.includes(id) ? { at: now, revision } : queue.shown.get(id);
      return last ? [[id, last] as const] : [];
    }),
  );
  return { turn, shown, since: Boolean(turn) === Boolean(queue.turn) ? queue.since : now };
}

function turnAt({ turn, since, shown }: Queue, happenings: Happening[], now: number): Turn | undefined {
  const isNew = ({ id }: Happening) => !shown.has(id);
  const give = (kind: Kind): Turn => ({
    kind,
    ids: happenings.filter((one) => one.kind === kind && (lasts(one) || isNew(one))).map(({ id }) => id),
    since: now,
  });
  const firstOf = (some: Happening[]) => KINDS.find((kind) => some.some((one) => one.kind === kind));
  const hasTime = turn !== undefined && now - turn.since < TURN_SECONDS[turn.kind];

  // After the bell, nothing that waited matters any more.
  const bell = happenings.find(({ kind }) => kind === "bell");
  if (bell) return isNew(bell) ? give("bell") : hasTime ? turn : undefined;

  const isTold = turn !== undefined && !countsDown(turn.kind) && turn.kind !== "tally";
  if (isTold && hasTime) return turn;

  const kept = turn && !isTold ? { ...give(turn.kind), since: turn.since } : undefined;
  const going = kept?.ids.length ? kept : undefined;
  const keepOrGive = (kind: Kind) => (going?.kind === kind ? going : give(kind));
  const ending = firstOf(happenings.filter(({ secondsLeft = Infinity }) => secondsLeft <= FINAL_SECONDS));
  const news = firstOf(happenings.filter((one) => !lasts(one) && isNew(one)));
  const outcome = turn && OUTCOMES[turn.kind];
  if (!going && happenings.some((one) => one.kind === outcome && isNew(one)) && outcome) return give(outcome);
  // A run on one peg must not keep the break of another waiting.
  if (ending === "countdown" || (ending === "run" && news !== "pegBreak")) return keepOrGive(ending);
  if (going && hasTime && !(news && now - going.since >= SHORTEST_TURN_SECONDS)) return going;

  if (turn ? now - since >= LONGEST_RUN_SECONDS : now - since < SHORTEST_TURN_SECONDS) return undefined;
  if (news) return give(news);
  const isRested = !turn && now - since >= MAP_SECONDS;
  const fresh = firstOf(happenings.filter(isNew)) ?? ending;
  if (fresh && (turn || isRested || countsDown(fresh) || ending)) return keepOrGive(fresh);
  if (!isRested) return undefined;

  const due = happenings.filter(
    ({ id, secondsLeft = Infinity, revision }) =>
      secondsLeft <= NEAR_SECONDS || shown.get(id)?.revision !== revision,
  );
  const longestUnseen = least(due, ({ id }) => shown.get(id)?.at ?? 0);
  return longestUnseen && give(longestUnseen.kind);
}
