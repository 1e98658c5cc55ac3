import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { convert } from "../room/rates";
import { homelandOf, type Room } from "../room/room";

/** The country in whose money a player thinks. */
export function homeOf(player: string, room: Room): string {
  const view = room.player(player);
  const home = view ? homelandOf(view) : "";
  return room.country(home) ? home : room.firstCountry;
}

export function inCurrencyOf(to: string, amount: bigint, from: string, room: Room): bigint {
  const [fromRate, toRate] = [room.nation(from).rate, room.nation(to).rate];
  return fromRate && toRate ? convert(amount, fromRate, toRate) : amount;
}

/** In the player's home currency. */
export function cashInAll(player: string, room: Room): bigint {
  const home = homeOf(player, room);
  return room.countryIds.reduce((sum, id) => sum + inCurrencyOf(home, room.cash(player, id), id, room), 0n);
}

interface Props {
  player: string | undefined;
  country: string;
  amount: bigint;
}

/** A sum of foreign money, as it would be at the player's home. Nothing, where that would only repeat it. */
export function HomePrice({ player, country, amount }: Props) {
  const room = useRoom();
  const { tell, money } = useTranslator();
  if (!player || amount === 0n) return null;
  const home = homeOf(player, room);
  const atHome = inCurrencyOf(home, amount, country, room);
  if (money(atHome, home) === money(amount, country)) return null;
  return <small class="home-price">{tell("ui.homePrice", { country: home, amount: atHome })}</small>;
}
