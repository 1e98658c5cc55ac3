import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { cashInAll, homeOf, HomePrice } from "./HomePrice";

/** Beside a player's cash in one country: what they have elsewhere, or else what that cash would be at home. */
export function OtherCash({ player, country }: { player: string; country: string }) {
  const room = useRoom();
  const { tell, money } = useTranslator();
  const others = room.countryIds.filter((id) => id !== country && room.cash(player, id) > 0n);
  if (others.length === 0)
    return <HomePrice player={player} country={country} amount={room.cash(player, country)} />;
  const [other = ""] = others;
  return (
    <small class="home-price">
      {others.length > 1
        ? tell("ui.cash.inAll", { country: homeOf(player, room), amount: cashInAll(player, room) })
        : tell("ui.cash.elsewhere", { sums: money(room.cash(player, other), other) })}
    </small>
  );
}
