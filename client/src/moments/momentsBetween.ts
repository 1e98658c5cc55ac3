import type { Sentence } from "../gen/protos/game_pb";
import type { News } from "../gen/protos/views_pb";
import { groupOf } from "../deeds/groups";
import { idOf } from "../news/useKeptNews";
import { stampsEarned } from "../passport/contents";
import type { Room } from "../room/room";
import type { DeedId } from "../trade/items";
import { inCurrencyOf } from "../wallet/HomePrice";
import { sizeOfPayment, type Means, type Size } from "./stakes";

export interface Payment {
  kind: "payment";
  size: Size;
  way: "in" | "out";
  country: string;
  amount: bigint;
  sentence: Sentence;
  /** Of its news. */
  id: string;
}

export type Moment =
  | Payment
  | { kind: "deed" | "group" | "expropriation"; deeds: [DeedId, ...DeedId[]] }
  | { kind: "journey"; from: string; to: string }
  | { kind: "stamp" | "citizenship"; country: string };

/** Money that befalls a player. What they spend or raise of their own will is no surprise to them. */
const UNCHOSEN = /^event\.(DebtIncurred|MoneyMoved\.(rent|tax|card|salary|pot|estate))/;
const TAKEN = /^event\.DeedTransferred\.(nationalization|theft)$/;
/** By the game's clock. Older news comes when a phone begins to follow another table. */
const STALE_MS = 5_000;

/** Each connection begins with who is watching, and then tells what happened while there was none. */
const isCatchingUp = (before: Room, after: Room) => after.viewer !== before.viewer;

/** The news and notices that one update has brought, of things that have only just happened. */
export function freshNews(before: Room, after: Room, now: number): News[] {
  if (isCatchingUp(before, after)) return [];
  const told = (room: Room) => [...room.news, ...room.notices.flatMap(({ news }) => news ?? [])];
  const known = new Set(told(before).map(idOf));
  const fresh = told(after).filter(
    (news) => !known.has(idOf(news)) && after.gameMs(news.ledger, now) - Number(news.gameMs) < STALE_MS,
  );
  return [...new Map(fresh.map((news) => [idOf(news), news])).values()];
}

/** What an update means to a player, in the order in which to show it. `news` is its fresh news. */
export function momentsBetween(before: Room, after: Room, news: News[], player: string): Moment[] {
  const [was, is] = [before.player(player), after.player(player)];
  if (!was || !is || isCatchingUp(before, after)) return [];
  const sentences = news.flatMap(({ sentence }) => sentence ?? []);
  const lost = sentences
    .filter(({ key, facts }) => TAKEN.test(key) && facts.old_owner === player)
    .map(({ facts }) => ({ country: facts.country ?? "", square: Number(facts.square) }));
  const gained = deedsGained(before, after, player);
  const groups = wholeGroupsOf(gained, after, player);
  const hasTravelled = was.country && is.country && was.country !== is.country;
  const naturalized = is.citizenships.filter((country) => !was.citizenships.includes(country));
  const stamped = after.countryIds.filter((id) => stampsEarned(is, id) > stampsEarned(was, id));

  return [
    ...news.flatMap((item) => paymentIn(item, before, player)),
    ...withDeeds("expropriation", lost),
    ...(groups.length > 0 ? groups.flatMap((group) => withDeeds("group", group)) : withDeeds("deed", gained)),
    ...stamped.map((country) => ({ kind: "stamp" as const, country })),
    ...naturalized.map((country) => ({ kind: "citizenship" as const, country })),
    ...(hasTravelled ? [{ kind: "journey" as const, from: was.country, to: is.country }] : []),
  ];
}

function withDeeds(kind: "deed" | "group" | "expropriation", [first, ...more]: DeedId[]): Moment[] {
  return first ? [{ kind, deeds: [first, ...more] }] : [];
}

function paymentIn(news: News, before: Room, player: string): Payment[] {
  const { sentence } = news;
  if (!sentence) return [];
  const { key, facts } = sentence;
  const { country = "", debtor, payer = debtor, payee } = facts;
  if (!/^event\.(MoneyMoved|DebtIncurred)/.test(key) || ![payer, payee].includes(player)) return [];
  const amount = BigInt(facts.amount ?? 0);
  const way = payer === player ? "out" : "in";
  // A debt has had its moment when it fell due.
  const isSettling =
    way === "out" && !debtor && before.board(country).debts.some((debt) => debt.debtor === player);
  const { salary } = before.edition(country);
  const weighed = sizeOfPayment(amount, meansOf(player, country, before), salary);
  // A salary comes every lap, however little else there is.
  const felt = weighed === "poster" && key.endsWith(".salary") ? "slip" : weighed;
  const size = UNCHOSEN.test(key) && !isSettling ? felt : "line";
  return [{ kind: "payment", size, way, country, amount, sentence, id: idOf(news) }];
}

function meansOf(player: string, currency: string, room: Room): Means {
  const inAll = (what: keyof Means) =>
    room.countryIds.reduce((sum, country) => {
      const account = room.board(country).accounts.find((each) => each.player === player);
      return sum + inCurrencyOf(currency, account?.[what] ?? 0n, country, room);
    }, 0n);
  return { cash: inAll("cash"), worth: inAll("worth") };
}

function deedsGained(before: Room, after: Room, player: string): DeedId[] {
  const held = (room: Room, country: string) =>
    room.board(country).deeds.flatMap(({ owner, square }) => (owner === player ? [square] : []));
  return after.countryIds
    .filter((country) => before.board(country).position > 0n)
    .flatMap((country) =>
      held(after, country)
        .filter((square) => !held(before, country).includes(square))
        .map((square) => ({ country, square })),
    );
}

/** The groups of these deeds that the player now holds whole, each once. */
function wholeGroupsOf(deeds: DeedId[], room: Room, player: string): DeedId[][] {
  const groups = deeds.flatMap(({ country, square }) => {
    const group = groupOf(room, country, square);
    const isWhole = group.length > 1 && group.every(({ owner }) => owner === player);
    return isWhole ? [group.map((member) => ({ country, square: member.square }))] : [];
  });
  return [...new Map(groups.map((group) => [JSON.stringify(group), group])).values()];
}
