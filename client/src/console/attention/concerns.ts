import { detailsOf, identity, type Offered } from "../../actions/offered";
import type { Filling } from "../../actions/useCommand";
import { wouldPass } from "../../ballots/silence";
import type { Words } from "../../i18n/translator";
import { WORLD, type Room } from "../../room/room";
import { minutesAndSeconds } from "../../room/time";
import { describeCue, taking } from "../cues/cues";
import { offerOf } from "../offers";
import type { Page } from "../pages";
import { isOffline } from "../presence";
import { LONG_WAIT, waitAt } from "../waits";

export interface Concern {
  /** The same for as long as its remedies mean the same. */
  id: string;
  look: "alarm" | "prompt" | "notice";
  text: string;
  /** Where to see more, and do more. */
  page: Page;
  remedies: Remedy[];
  /** It may be as it should be, and can be put away. */
  dismissible?: boolean;
}

/** A command, which is left out while it is not offered, or the way to a page. */
export type Remedy = { label: string } & ({ action?: Offered; filling?: Filling } | { page: Page });

export interface Scene {
  room: Room;
  words: Words;
  now: number;
  isSetAside: (identity: string) => boolean;
}

/** More than this many of a kind are told as one. */
const FEW = 3;

/** All that needs the facilitator, the most urgent first. */
export function concernsIn(scene: Scene): Concern[] {
  const waiting = waits(scene);
  return [
    ...[fullDisk, troubles, comingBack, dueCues, latecomers, requests, revaluations].flatMap((kind) =>
      kind(scene),
    ),
    // In a large room some tables always wait, and they must not crowd out all else.
    ...waiting.slice(0, FEW),
    ...[ballots, lopsidedTrades, absences, approvals].flatMap((kind) => kind(scene)),
    ...waiting.slice(FEW),
  ];
}

/** One concern that stands for many of a kind, and leads to them. */
function summary(id: string, text: string, page: Page, { say }: Words): Concern {
  return { id, look: "notice", text, page, remedies: [{ label: say("ui.attention.look"), page }] };
}

/** Ledgers that cannot write mostly share one disk, so it is told once. */
function fullDisk({ room, words: { say } }: Scene): Concern[] {
  if (!room.console.troubles.some(({ kind }) => kind === "halted")) return [];
  const remedies = [{ label: say("ui.attention.tryAgain"), action: offerOf(room, "resume") }];
  return [
    { id: "halted", look: "alarm", text: say("ui.attention.halted"), page: { id: "tables" }, remedies },
  ];
}

function troubles({ room, words: { say, tell } }: Scene): Concern[] {
  const troubles = room.console.troubles.filter(({ kind }) => kind !== "halted");
  const pausing = [{ label: say("ui.attention.pauseAll"), action: offerOf(room, "pause") }];
  const tables = troubles.filter(({ ledger }) => ledger !== WORLD);
  const each = troubles.map(({ ledger, kind }): Concern => ({
    id: `trouble ${ledger}`,
    look: "alarm",
    text: tell({ key: `ui.attention.${kind}.${ledger === WORLD ? "world" : "table"}`, facts: { ledger } }),
    page: ledger === WORLD ? { id: "tables" } : { id: "table", country: ledger },
    remedies: ledger === WORLD && kind === "down" ? [] : pausing,
  }));
  if (tables.length <= FEW) return each;
  const text = say("ui.attention.troubles", { count: tables.length });
  return [
    ...each.filter(({ id }) => id === `trouble ${WORLD}`),
    { id: "troubles", look: "alarm", text, page: { id: "tables" }, remedies: pausing },
  ];
}

function comingBack({ room, words }: Scene): Concern[] {
  const count = room.expectedBack.length;
  if (!room.world.paused || count === 0) return [];
  return [summary("coming back", words.say("ui.attention.comingBack", { count }), { id: "room" }, words)];
}

function dueCues({ room, words, now }: Scene): Concern[] {
  const minute = room.gameMs(WORLD, now) / 60_000;
  const action = offerOf(room, "takeCue");
  const page: Page = { id: "cues" };
  if (!action) return [];
  return room.console.cues
    .filter((cue) => !cue.outcome && cue.minute <= minute)
    .map((cue) => ({
      id: `cue ${cue.id}`,
      look: "prompt",
      text: describeCue(cue, room, words),
      page,
      remedies: [
        { label: words.say("ui.do.takeCue"), action, filling: taking(cue) },
        { label: words.say("ui.cue.skip"), action, filling: taking(cue, { skip: true }) },
      ],
    }));
}

function latecomers({ room, words }: Scene): Concern[] {
  const { say } = words;
  const admissions = room.offered({ kind: "admit" });
  const count = admissions.length;
  if (count > FEW)
    return [summary("latecomers", say("ui.attention.latecomers", { count }), { id: "requests" }, words)];
  return admissions.map((action) => {
    const { player } = action;
    const page: Page = { id: "player", player };
    const hasSeat = room.player(player)?.unadmitted;
    return {
      id: `latecomer ${player}`,
      look: "prompt",
      text: say(hasSeat ? "ui.attention.claimant" : "ui.attention.latecomer", { player }),
      page,
      remedies: [
        { label: say("ui.attention.admit"), action },
        hasSeat
          ? { label: say("ui.attention.turnAway"), action: offerOf(room, "turnAway", { player }) }
          : { label: say("ui.attention.chooseTable"), page },
      ],
    };
  });
}

/** Anthems to hear, and passports to validate. */
function requests({ room, words }: Scene): Concern[] {
  const { say } = words;
  const page: Page = { id: "requests" };
  const anthems = room.offered({ kind: "hearAnthem", player: "" }).map((action): Concern => {
    const text = say("ui.attention.anthem", { singer: detailsOf(action).singer, country: action.country });
    const remedies = [{ label: say("ui.attention.heard"), action }];
    return { id: identity(action), look: "prompt", text, page, remedies };
  });
  const count = room.offered({ kind: "validatePassport", player: "" }).length;
  if (count === 0) return anthems;
  return [...anthems, summary("passports", say("ui.attention.passports", { count }), page, words)];
}

function revaluations({ room, words: { say }, now }: Scene): Concern[] {
  return room.world.nations.flatMap(({ country, revaluation }): Concern[] => {
    if (!revaluation) return [];
    const { percent, dueMs } = revaluation;
    const { currency } = room.edition(country);
    const facts = { country, currency, percent: Math.abs(percent), time: timeUntil(dueMs, room, now) };
    const action = offerOf(room, "callOffRevaluation", { country });
    return [
      {
        id: `revaluation ${country} ${dueMs}`,
        look: "notice",
        text: say(percent < 0 ? "ui.attention.devaluation" : "ui.attention.revaluation", facts),
        page: { id: "economy" },
        remedies: [{ label: say("ui.do.callOffRevaluation"), action }],
      },
    ];
  });
}

function ballots({ room, words, now }: Scene): Concern[] {
  const { say } = words;
  const page: Page = { id: "economy" };
  const open = room.world.nations.flatMap(({ country, ballot, citizens }): Concern[] => {
    if (!ballot) return [];
    const time = timeUntil(ballot.deadlineMs, room, now);
    const action = offerOf(room, "closeBallot", { country });
    const passes = wouldPass(room, country);
    // A yes may come in just before the tap, which must still do what the button said.
    const filling = {
      question: ballot.id,
      kind: { case: "closeBallot", value: { cancel: !passes } },
    } as const;
    const label = say(passes ? "ui.do.closeBallot.passes" : "ui.do.closeBallot.fails");
    return [
      {
        id: `ballot ${ballot.id}`,
        look: "notice",
        text: say("ui.attention.ballot", {
          country,
          yes: ballot.yes.length,
          citizens: citizens.length,
          time,
        }),
        page,
        remedies: [{ label, action, filling }],
      },
    ];
  });
  if (open.length <= FEW) return open;
  return [summary("ballots", say("ui.attention.ballots", { count: open.length }), page, words)];
}

function lopsidedTrades({ room, words: { say }, isSetAside }: Scene): Concern[] {
  return room.console.lopsidedTrades
    .map(({ giver, taker, gave, got, latest }): Concern => {
      const page: Page = { id: "player", player: taker };
      return {
        id: `lopsided ${latest}`,
        look: "notice",
        text: say("ui.attention.lopsided", { giver, taker, gave, got, country: room.firstCountry }),
        page,
        remedies: [{ label: say("ui.attention.look"), page }],
        dismissible: true,
      };
    })
    .filter(({ id }) => !isSetAside(id))
    .slice(-FEW);
}

/** A name can be judged where it stands. Drawings and anthems must be looked at. */
function approvals({ room, words, isSetAside }: Scene): Concern[] {
  const { say } = words;
  const page: Page = { id: "requests" };
  const papers = room.offered({ kind: "approve" }).filter((action) => !isSetAside(identity(action)));
  if (papers.length <= FEW && papers.every((action) => detailsOf(action).paper === "name")) {
    return papers.map((action) => ({
      id: identity(action),
      look: "notice",
      text: say("ui.attention.name", { player: action.player }),
      page,
      remedies: [
        { label: say("ui.do.approve"), action },
        { label: say("ui.attention.look"), page },
      ],
    }));
  }
  return [summary("approvals", say("ui.attention.approvals", { count: papers.length }), page, words)];
}

function waits({ room, words: { say, tell }, now }: Scene): Concern[] {
  if (room.world.paused) return [];
  return room.tablesRun
    .flatMap((country) => {
      const wait = waitAt(room, country, now);
      return wait && wait.seconds >= LONG_WAIT ? [{ ...wait, country }] : [];
    })
    .sort((one, other) => other.ms - one.ms)
    .map(({ id, kind, country, players, seconds }) => {
      const page: Page = { id: "table", country };
      const offline = players.length > 0 && players.every((player) => isOffline(room, player));
      const facts = { country, players: players.join(), time: minutesAndSeconds(seconds) };
      const action = offerOf(room, "hurry", { country });
      return {
        id: `wait ${country} ${id}`,
        look: offline ? "alarm" : "prompt",
        text: say(offline ? "ui.attention.wait.offline" : "ui.attention.wait", facts),
        page,
        remedies: [
          { label: tell({ key: `ui.do.hurry.${kind}` }), action, filling: { question: id } },
          offline && players.length === 1
            ? { label: say("ui.attention.bot"), action: offerOf(room, "handToBot", { player: players[0] }) }
            : { label: say("ui.attention.open"), page },
        ],
      };
    });
}

function absences({ room, words: { say }, isSetAside }: Scene): Concern[] {
  const absent = room.console.absences.flatMap(({ player, sinceWallMs }): Concern[] => {
    const seat = room.player(player);
    const id = `absence ${player} ${sinceWallMs}`;
    if (seat?.status !== "playing" || seat.standIn || isSetAside(id) || !room.looksAfter(player)) return [];
    const page: Page = { id: "player", player };
    // The host's clock need not agree with this device's, so it is told as a time of day.
    const time = new Date(Number(sinceWallMs)).toLocaleTimeString([], { timeStyle: "short" });
    return [
      {
        id,
        look: "notice",
        text: say(sinceWallMs ? "ui.attention.offline.since" : "ui.attention.offline", { player, time }),
        page,
        remedies: [
          { label: say("ui.attention.bot"), action: offerOf(room, "handToBot", { player }) },
          { label: say("ui.attention.open"), page },
        ],
        dismissible: true,
      },
    ];
  });
  if (absent.length <= FEW) return absent;
  const page: Page = { id: "people" };
  const remedies: Remedy[] = [
    { label: say("ui.attention.who"), page },
    { label: say("ui.attention.letBack"), page: { id: "room" } },
  ];
  const text = say("ui.attention.offline.many", { count: absent.length });
  return [{ id: "absences", look: "notice", text, page, remedies }];
}

function timeUntil(ms: bigint, room: Room, now: number): string {
  return minutesAndSeconds(Math.max(0, Math.ceil((Number(ms) - room.gameMs(WORLD, now)) / 1000)));
}
