import type { DeedView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { HomePrice } from "../wallet/HomePrice";
import "./ballots.css";

const worthOf = (deeds: DeedView[]) => deeds.reduce((sum, { worth }) => sum + worth, 0n);

/** What a citizen puts into a nationalization, what they can expect from it, and who pays for the difference. */
export function stakesIn(room: Room, country: string) {
  // Whoever has started again is left out, unless all the citizens have.
  const isSpared = (player: string) => room.player(player)?.cameBack;
  const takers = room.nation(country).citizens.filter((player) => !isSpared(player));
  const citizens = takers.length > 0 ? takers : room.nation(country).citizens;
  const deeds = room.board(country).deeds.filter(({ owner }) => takers.length === 0 || !isSpared(owner));
  return {
    own: (player: string) => worthOf(deeds.filter(({ owner }) => owner === player)),
    expected: (player: string) => (citizens.includes(player) ? worthOf(deeds) / BigInt(citizens.length) : 0n),
    foreign: worthOf(deeds.filter(({ owner }) => !citizens.includes(owner))),
  };
}

export function Stake({ player, country }: { player: string; country: string }) {
  const { tell, money } = useTranslator();
  const { own, expected, foreign } = stakesIn(useRoom(), country);
  const sums = [
    ["own", own(player)],
    ["expected", expected(player)],
    ["foreign", foreign],
  ] as const;
  const largest = Math.max(1, ...sums.map(([, amount]) => Number(amount)));

  return (
    <dl class="figures stake">
      {sums.map(([what, amount]) => (
        <div key={what} style={{ "--share": `${(100 * Number(amount)) / largest}%` }}>
          <dt>{tell(`ui.stake.${what}`)}</dt>
          <dd>
            <HomePrice {...{ player, country, amount }} /> {money(amount, country)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
