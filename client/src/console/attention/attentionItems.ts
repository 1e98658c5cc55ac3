import { detailsOf, identity, type Offered } from "../../actions/offered";
import type { Filling } from "../../actions/useCommand";
import { wouldPass } from "../../ballots/silence";
import type { Key, Translator } from "../../i18n/translator";
import { WORLD, type Room } from "../../room/room";
import { minutesAndSeconds } from "../../room/time";
import { offerOf } from "../CommandControl";
import { describeCue, taking } from "../cues/cues";
import type { Page } from "../pages";
import { isOffline } from "../players/presence";
import { LONG_WAIT, waitAt } from "../tables/waits";
import { pollItems } from "./pollItems";
import { unevenTables } from "./unevenTables";

export interface AttentionItem {
  /** The same for as long as its quick actions mean the same. */
  id: string;
  look: "alarm" | "prompt" | "notice";
  text: string;
  /** Where to see more, and do more. */
  page: Page;
  quickActions: QuickAction[];
  /** It may be as it should be, and can be put away. */
  dismissible?: boolean;
}

/** A command, which is left out while it is not offered, or the way to a page. */
export type QuickAction = { label: string } & ({ action?: Offered; filling?: Filling } | { page: Page });

export interface Situation {
  room: Room;
  translator: Translator;
  now: number;
  isIgnored: (identity: string) => boolean;
}

/** More than this many of a kind are told as one. */
const FEW = 3;

/** All that needs the facilitator, the most urgent first. */
export function attentionItems(situation: Situation): AttentionItem[] {
  const waiting = waits(situation);
  return [
    ...[
      fullDisk,
      troubles,
      comingBack,
      dueCues,
      pollItems,
      latecomers,
      crowds,
      requests,
      revaluations,
    ].flatMap((kind) => kind(situation)),
    // In a large room some tables always wait, and they must not crowd out all else.
    ...waiting.slice(0, FEW),
    ...[ballots, lopsidedTrades, playedFor, absences, approvals].flatMap((kind) => kind(situation)),
    ...waiting.slice(FEW),
  ];
}

/** One item that stands for many of a kind, and leads to them. */
function summary(id: string, key: Key, count: number, page: Page, { tell }: Translator): AttentionItem {
  const quickActions = [{ label: tell("ui.attention.look"), page }];
  return { id, look: "notice", text: tell(key, { count }), page, quickActions };
}

/** Ledgers that cannot write mostly share one disk, so it is told once. */
function fullDisk({ room, translator: { tell } }: Situation): AttentionItem[] {
  if (!room.console.troubles.some(({ kind }) => kind === "halted")) return [];
  const quickActions = [{ label: tell("ui.attention.tryAgain"), action: offerOf(room, "resume") }];
  return [
    { id: "halted", look: "alarm", text: tell("ui.attention.halted"), page: { id: "tables" }, quickActions },
  ];
}

function troubles({ room, translator: { tell, say } }: Situation): AttentionItem[] {
  const troubles = room.console.troubles.filter(({ kind }) => kind !== "halted");
  const pausing = [{ label: tell("ui.attention.pauseAll"), action: offerOf(room, "pause") }];
  const tables = troubles.filter(({ ledger }) => ledger !== WORLD);
  const each = troubles.map(({ ledger, kind }): AttentionItem => ({
    id: `trouble ${ledger}`,
    look: "alarm",
    text: say({ key: `ui.attention.${kind}.${ledger === WORLD ? "world" : "table"}`, facts: { ledger } }),
    page: ledger === WORLD ? { id: "tables" } : { id: "table", country: ledger },
    quickActions: ledger === WORLD && kind === "down" ? [] : pausing,
  }));
  if (tables.length <= FEW) return each;
  const text = tell("ui.attention.troubles", { count: tables.length });
  return [
    ...each.filter(({ id }) => id === `trouble ${WORLD}`),
    { id: "troubles", look: "alarm", text, page: { id: "tables" }, quickActions: pausing },
  ];
}

function comingBack({ room, translator }: Situation): AttentionItem[] {
  const count = room.expectedBack.length;
  if (!room.world.paused || count === 0) return [];
  return [summary("coming back", "ui.attention.comingBack", count, { id: "room" }, translator)];
}

function dueCues({ room, translator, now }: Situation): AttentionItem[] {
  const minute = room.gameMs(WORLD, now) / 60_000;
  const action = offerOf(room, "takeCue");
  const page: Page = { id: "cues" };
  if (!action) return [];
  return room.console.cues
    .filter((cue) => !cue.outcome && cue.minute <= minute)
    .map((cue) => ({
      id: `cue ${cue.id}`,
      look: "prompt",
      text: describeCue(cue, room, translator),
      page,
      quickActions: [
        { label: translator.tell("ui.do.takeCue"), action, filling: taking(cue) },
        { label: translator.tell("ui.cue.skip"), action, filling: taking(cue, { skip: true }) },
      ],
    }));
}

function latecomers({ room, translator }: Situation): AttentionItem[] {
  const { tell } = translator;
  const admissions = room.offered({ kind: "admit" });
  const count = admissions.length;
  const players = admissions.map(({ player }) => player);
  const together = summary("latecomers", "ui.attention.latecomers", count, { id: "requests" }, translator);
  together.look = "prompt";
  together.quickActions.unshift({
    label: tell("ui.do.admit.all", { count }),
    action: admissions[0],
    filling: { kind: { case: "admit", value: { players } } },
  });
  if (count > FEW) return [together];
  const each = admissions.map((action): AttentionItem => {
    const { player } = action;
    const page: Page = { id: "player", player };
    const hasSeat = room.player(player)?.unadmitted;
    return {
      id: `latecomer ${player}`,
      look: "prompt",
      text: tell(hasSeat ? "ui.attention.claimant" : "ui.attention.latecomer", { player }),
      page,
      quickActions: [
        { label: tell("ui.attention.admit"), action },
        hasSeat
          ? { label: tell("ui.attention.turnAway"), action: offerOf(room, "turnAway", { player }) }
          : { label: tell("ui.attention.chooseTable"), page },
      ],
    };
  });
  return count > 1 ? [together, ...each] : each;
}

function crowds({ room, translator: { tell }, isIgnored }: Situation): AttentionItem[] {
  const { crowded, empty } = unevenTables(room);
  const item = (id: string, text: string, page: Page): AttentionItem => {
    const quickActions = [{ label: tell("ui.do.evenTables"), action: offerOf(room, "evenTables") }];
    return { id, look: "prompt", text, page, quickActions, dismissible: true };
  };
  const each = [
    ...[...crowded].map(([country, count]) =>
      item(`crowded ${country} ${count}`, tell("ui.attention.crowded", { country, count }), {
        id: "table",
        country,
      }),
    ),
    ...empty.map((country) =>
      item(`empty ${country}`, tell("ui.attention.empty", { country }), { id: "table", country }),
    ),
  ].filter(({ id, page }) => !isIgnored(id) && "country" in page && room.tablesRun.includes(page.country));
  if (each.length <= FEW) return each;
  const text = tell("ui.attention.uneven", { crowded: crowded.size, empty: empty.length });
  return [{ ...item("uneven", text, { id: "tables" }), dismissible: false }];
}

function isPlayedFor(room: Room, id: string): boolean {
  const player = room.player(id);
  return Boolean(player && !player.bot && !player.standIn && room.seat(player)?.absent);
}

function playedFor({ room, translator: { tell } }: Situation): AttentionItem[] {
  const players = room.playing
    .map(({ id }) => id)
    .filter((id) => isPlayedFor(room, id) && room.looksAfter(id));
  if (players.length > FEW) {
    const page: Page = { id: "people" };
    const text = tell("ui.attention.playedFor.many", { count: players.length, players: players.join() });
    const quickActions = [{ label: tell("ui.attention.who"), page }];
    return [{ id: "played for", look: "notice", text, page, quickActions }];
  }
  return players.map((player) => {
    const page: Page = { id: "player", player };
    const quickActions = [
      { label: tell("ui.attention.bot"), action: offerOf(room, "handToBot", { player }) },
      { label: tell("ui.attention.open"), page },
    ];
    const text = tell("ui.attention.playedFor", { player });
    return { id: `played for ${player}`, look: "notice", text, page, quickActions };
  });
}

/** Anthems to hear, and passports to validate. */
function requests({ room, translator }: Situation): AttentionItem[] {
  const { tell } = translator;
  const page: Page = { id: "requests" };
  const anthems = room.offered({ kind: "hearAnthem", player: "" }).map((action): AttentionItem => {
    const text = tell("ui.attention.anthem", { singer: detailsOf(action).singer, country: action.country });
    const quickActions = [{ label: tell("ui.attention.heard"), action }];
    return { id: identity(action), look: "prompt", text, page, quickActions };
  });
  const count = room.offered({ kind: "validatePassport", player: "" }).length;
  if (count === 0) return anthems;
  return [...anthems, summary("passports", "ui.attention.passports", count, page, translator)];
}

function revaluations({ room, translator: { tell }, now }: Situation): AttentionItem[] {
  return room.world.nations.flatMap(({ country, revaluation }): AttentionItem[] => {
    if (!revaluation) return [];
    const { percent, dueMs } = revaluation;
    const { currency } = room.edition(country);
    const facts = { country, currency, percent: Math.abs(percent), time: timeUntil(dueMs, room, now) };
    const action = offerOf(room, "callOffRevaluation", { country });
    return [
      {
        id: `revaluation ${country} ${dueMs}`,
        look: "notice",
        text: tell(percent < 0 ? "ui.attention.devaluation" : "ui.attention.revaluation", facts),
        page: { id: "economy" },
        quickActions: [{ label: tell("ui.do.callOffRevaluation"), action }],
      },
    ];
  });
}

function ballots({ room, translator, now }: Situation): AttentionItem[] {
  const { tell } = translator;
  const page: Page = { id: "economy" };
  const open = room.world.nations.flatMap(({ country, ballot, citizens }): AttentionItem[] => {
    if (!ballot) return [];
    const time = timeUntil(ballot.deadlineMs, room, now);
    const action = offerOf(room, "closeBallot", { country });
    const passes = wouldPass(room, country);
    // A yes may come in just before the tap, which must still do what the button said.
    const filling = {
      question: ballot.id,
      kind: { case: "closeBallot", value: { cancel: !passes } },
    } as const;
    const facts = { country, yes: ballot.yes.length, citizens: citizens.length, time };
    const label = tell(passes ? "ui.do.closeBallot.passes" : "ui.do.closeBallot.fails");
    return [
      {
        id: `ballot ${ballot.id}`,
        look: "notice",
        text: tell("ui.attention.ballot", facts),
        page,
        quickActions: [{ label, action, filling }],
      },
    ];
  });
  if (open.length <= FEW) return open;
  return [summary("ballots", "ui.attention.ballots", open.length, page, translator)];
}

function lopsidedTrades({ room, translator: { tell }, isIgnored }: Situation): AttentionItem[] {
  return room.console.lopsidedTrades
    .map(({ giver, taker, gave, got, latest }): AttentionItem => {
      const page: Page = { id: "player", player: taker };
      return {
        id: `lopsided ${latest}`,
        look: "notice",
        text: tell("ui.attention.lopsided", { giver, taker, gave, got, country: room.firstCountry }),
        page,
        quickActions: [{ label: tell("ui.attention.look"), page }],
        dismissible: true,
      };
    })
    .filter(({ id }) => !isIgnored(id))
    .slice(-FEW);
}

/** A name can be judged where it stands. Drawings and anthems must be looked at. */
function approvals({ room, translator, isIgnored }: Situation): AttentionItem[] {
  const { tell } = translator;
  const page: Page = { id: "requests" };
  const unapproved = room.offered({ kind: "approve" }).filter((action) => !isIgnored(identity(action)));
  if (unapproved.length <= FEW && unapproved.every((action) => detailsOf(action).paper === "name")) {
    return unapproved.map((action) => ({
      id: identity(action),
      look: "notice",
      text: tell("ui.attention.name", { player: action.player }),
      page,
      quickActions: [
        { label: tell("ui.do.approve"), action },
        { label: tell("ui.attention.look"), page },
      ],
    }));
  }
  return [summary("approvals", "ui.attention.approvals", unapproved.length, page, translator)];
}

function waits({ room, translator: { tell, say }, now }: Situation): AttentionItem[] {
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
        text: tell(offline ? "ui.attention.wait.offline" : "ui.attention.wait", facts),
        page,
        quickActions: [
          { label: say({ key: `ui.do.hurry.${kind}` }), action, filling: { question: id } },
          offline && players.length === 1
            ? { label: tell("ui.attention.bot"), action: offerOf(room, "handToBot", { player: players[0] }) }
            : { label: tell("ui.attention.open"), page },
        ],
      };
    });
}

function absences({ room, translator: { tell }, isIgnored }: Situation): AttentionItem[] {
  const absent = room.console.absences.flatMap(({ player, sinceWallMs }): AttentionItem[] => {
    const seat = room.player(player);
    const id = `absence ${player} ${sinceWallMs}`;
    if (seat?.status !== "playing" || seat.standIn || isIgnored(id) || !room.looksAfter(player)) return [];
    if (isPlayedFor(room, player)) return [];
    const page: Page = { id: "player", player };
    // The host's clock need not agree with this device's, so it is told as a time of day.
    const time = new Date(Number(sinceWallMs)).toLocaleTimeString([], { timeStyle: "short" });
    return [
      {
        id,
        look: "notice",
        text: tell(sinceWallMs ? "ui.attention.offline.since" : "ui.attention.offline", { player, time }),
        page,
        quickActions: [
          { label: tell("ui.attention.bot"), action: offerOf(room, "handToBot", { player }) },
          { label: tell("ui.attention.open"), page },
        ],
        dismissible: true,
      },
    ];
  });
  if (absent.length <= FEW) return absent;
  const page: Page = { id: "people" };
  const quickActions: QuickAction[] = [
    { label: tell("ui.attention.who"), page },
    { label: tell("ui.attention.letBack"), page: { id: "room" } },
  ];
  const text = tell("ui.attention.offline.many", { count: absent.length });
  return [{ id: "absences", look: "notice", text, page, quickActions }];
}

function timeUntil(ms: bigint, room: Room, now: number): string {
  return minutesAndSeconds(Math.max(0, Math.ceil((Number(ms) - room.gameMs(WORLD, now)) / 1000)));
}
