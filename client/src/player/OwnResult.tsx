import { FlapBoard } from "../design/FlapBoard";
import type { PlayerView, Standings } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { Seascape } from "../join/Seascape";
import { stampsEarned } from "../passport/contents";
import { useRoom } from "../room/context";
import { Token } from "../widgets/Token";

/** At the end: what a player has made of their journey, before anybody else's result. */
export function OwnResult({ me, standings }: { me: PlayerView; standings: Standings }) {
  const room = useRoom();
  const { tell, money } = useTranslator();
  const line = standings.players.find(({ player }) => player === me.id);
  if (!line) return null;
  const inAll = (count: (country: string) => number) =>
    room.countryIds.reduce((sum, id) => sum + count(id), 0);
  const tallies = [
    ["deeds", inAll((id) => room.board(id).deeds.filter(({ owner }) => owner === me.id).length)],
    ["stamps", inAll((id) => stampsEarned(me, id))],
    ["citizenships", me.citizenships.length],
  ] as const;
  return (
    <div class={`poster ${line.rank === 1 ? "of-winner" : ""}`}>
      <h1>{tell("ui.result.title")}</h1>
      <Seascape>
        <Token player={me.id} />
      </Seascape>
      <dl class="poster-foot own-result night">
        <div>
          <dt>{tell("ui.wallet.netWorth")}</dt>
          <dd>
            <FlapBoard text={money(line.steadyWorth, room.firstCountry)} />
          </dd>
        </div>
        {tallies.map(([what, count]) => (
          <div key={what}>
            <dt>{tell(`ui.result.${what}`)}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
