import type { Room } from "../room/room";
import { homeOf, inCurrencyOf } from "../wallet/HomePrice";

/** Two dice move a token seven squares on average, so a lap lands on any one square once in seven. */
const SQUARES_TO_A_THROW = 7n;

/** What a traveller would find in a country. Sums are in their home currency, so that countries compare. */
export interface Outlook {
  country: string;
  heads: number;
  /** None where tables have no limit. */
  seats: number | undefined;
  isFull: boolean;
  isCitizen: boolean;
  stamps: number;
  lapsToCitizenship: number;
  forSale: number;
  cheapest: bigint;
  /** The salary, less the rents and taxes that a lap meets on average. */
  lap: bigint;
  deeds: number;
  deedsWorth: bigint;
  cash: bigint;
}

const sum = (amounts: bigint[]) => amounts.reduce((total, amount) => total + amount, 0n);

/** `here` is the traveller's table, which knows best what it may offer. */
export function outlookOf(country: string, player: string, here: string, room: Room): Outlook {
  const [{ squares }, board] = [room.edition(country), room.board(country)];
  const atHome = (amount: bigint) => inCurrencyOf(homeOf(player, room), amount, country, room);
  const traveller = room.player(player);
  const stamps = traveller?.stamps[country] ?? 0;
  const owned = new Set(board.deeds.map(({ square }) => square));
  const prices = squares.flatMap(({ group, price }, number) => (group && !owned.has(number) ? [price] : []));
  const own = board.deeds.filter(({ owner }) => owner === player);
  const rents = board.deeds.filter(({ owner }) => owner !== player).map(({ rent }) => rent);
  return {
    country,
    heads: room.playersAt(country).length,
    seats: room.world.seatLimits[country],
    isFull: room.board(here).fullTables.includes(country),
    isCitizen: traveller?.citizenships.includes(country) ?? false,
    stamps,
    lapsToCitizenship: Math.max(0, room.settings.stampsNeeded - stamps),
    forSale: prices.length,
    cheapest: atHome(prices.reduce((least, price) => (price < least ? price : least), prices[0] ?? 0n)),
    lap:
      atHome(room.salary(country)) -
      atHome(sum([...rents, ...squares.map(({ tax }) => tax)]) / SQUARES_TO_A_THROW),
    deeds: own.length,
    deedsWorth: atHome(sum(own.map(({ worth }) => worth))),
    cash: atHome(room.cash(player, country)),
  };
}

const SCORES = {
  lap: ({ lap }: Outlook) => Number(lap),
  forSale: ({ forSale }: Outlook) => forSale,
  owned: ({ deedsWorth, cash }: Outlook) => Number(deedsWorth + cash),
  citizenship: ({ isCitizen, stamps }: Outlook) => (isCitizen ? -1 : stamps),
  listed: () => 0,
};

export type Order = keyof typeof SCORES;
export const ORDERS = Object.keys(SCORES) as Order[];

/** The best first, and those that are full last. */
export function ranked(outlooks: Outlook[], order: Order): string[] {
  const score = SCORES[order];
  return [...outlooks]
    .sort((one, other) => Number(one.isFull) - Number(other.isFull) || score(other) - score(one))
    .map(({ country }) => country);
}
