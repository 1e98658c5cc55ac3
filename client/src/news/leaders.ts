// Who may be named to the room for their wealth.

import type { Standings } from "../gen/protos/views_pb";
import { byName } from "../i18n/byName";
import type { Room } from "../room/room";

export interface Placed {
  /** A player or a country. */
  id: string;
  rank: number;
  worth: bigint;
}

/** A shared screen names no more than these, even in a tie, so that nobody is seen to come last. */
const NAMED = 5;

/** With private ranks none is from the lower half. The gateway's `visibility.py` cuts the final standings likewise. */
export function leadersAmong(count: number, room: Room): number {
  return room.settings.privateRanks ? Math.min(NAMED, Math.max(Math.floor(count / 2), 1)) : NAMED;
}

export function leadersSoFar(room: Room): Placed[] {
  const richest = byName(room.playing, ({ name }) => name)
    .map(({ id }) => ({ id, worth: room.netWorth(id) }))
    .filter(({ worth }) => worth > 0n)
    .sort((one, other) => Number(other.worth - one.worth))
    .slice(0, leadersAmong(room.playing.length, room));
  return richest.map((line) => ({
    ...line,
    rank: richest.findIndex(({ worth }) => worth === line.worth) + 1,
  }));
}

/** In a small game the top five could include someone who is out, or who has nothing. */
export function topPlayers({ players }: Standings, room: Room): Placed[] {
  return players
    .slice(0, NAMED)
    .filter(({ player, steadyWorth }) => room.player(player)?.status === "playing" && steadyWorth > 0n)
    .map(({ player, rank, steadyWorth }) => ({ id: player, rank, worth: steadyWorth }));
}

export function topCountries({ countries }: Standings): Placed[] {
  return countries
    .slice(0, NAMED)
    .filter(({ meanSteadyWorth }) => meanSteadyWorth > 0n)
    .map(({ country, rank, meanSteadyWorth }) => ({ id: country, rank, worth: meanSteadyWorth }));
}
