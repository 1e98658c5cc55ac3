import trophy from "icon:trophy-fill";
import type { ComponentChildren } from "preact";
import { CountryName } from "../design/Flag";
import { Icon } from "../design/Icon";
import type { Standings as Final } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { statusOf } from "../room/room";
import { SteadyMoneyNote } from "../wallet/SteadyMoneyNote";
import { Card } from "../widgets/Card";
import { lazily } from "../widgets/lazily";
import { PlayerName } from "../widgets/Token";
import "./standings.css";

const Awards = lazily(() => import("./lazyAwards"));

/** How the game ended. `player` is whose line stands out. The gateway has left out what is private. */
export function Standings({ standings, player }: { standings: Final; player?: string }) {
  const room = useRoom();
  const { tell, say } = useTranslator();
  const winners = standings.players.filter(({ rank }) => rank === 1).map((line) => line.player);
  const { unlisted = 0 } = standings;
  const ownRank = standings.players.find((line) => line.player === player)?.rank;

  const players = standings.players.map(({ rank, player: id, steadyWorth, cameBack }) => {
    const view = room.player(id);
    const status = view ? statusOf(view) : "playing";
    const who = (
      <>
        <PlayerName player={id} />
        {view?.hadStandIn && <span class="tag">{tell("ui.standings.byBot")}</span>}
        {cameBack && <span class="tag">{tell("ui.standings.cameBack")}</span>}
        {status !== "playing" && <span class="tag">{say({ key: `ui.status.${status}` })}</span>}
      </>
    );
    return { rank, who, worth: steadyWorth, own: id === player };
  });
  const anyCameBack = standings.players.some(({ cameBack }) => cameBack);
  const countries = standings.countries.map(({ rank, country, meanSteadyWorth }) => ({
    rank,
    who: <CountryName country={country} />,
    worth: meanSteadyWorth,
  }));

  return (
    <div class="stack">
      <div class="standings-poster night sunburst">
        <Icon path={trophy} />
        <h2>{tell("ui.standings.winners", { winners: winners.join(), count: winners.length })}</h2>
        {ownRank && (
          <p>{tell("ui.standings.own", { rank: ownRank, count: standings.players.length + unlisted })}</p>
        )}
      </div>
      <Ranking title={tell("ui.standings.players")} measure={tell("ui.wallet.netWorth")} lines={players} />
      {unlisted > 0 && <p class="faint">{tell("ui.standings.private")}</p>}
      {anyCameBack && <p class="faint">{tell("ui.standings.fallen")}</p>}
      <Awards />
      {room.countries.length > 1 && (
        <Ranking
          title={tell("ui.standings.countries")}
          measure={tell("ui.standings.mean")}
          lines={countries}
        />
      )}
    </div>
  );
}

interface Line {
  rank: number;
  who: ComponentChildren;
  worth: bigint;
  own?: boolean;
}

export function Ranking({ title, measure, lines }: { title: string; measure: string; lines: Line[] }) {
  const { firstCountry } = useRoom();
  const { tell, money } = useTranslator();
  return (
    <Card title={title}>
      <table class="ranking">
        <thead>
          <tr>
            <th>{tell("ui.standings.rank")}</th>
            <th>{tell("ui.name")}</th>
            <th class="amount">{measure}</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ rank, who, worth, own }, index) => (
            <tr key={index} aria-current={own}>
              <td>{rank}</td>
              <td>{who}</td>
              <td class="amount">{money(worth, firstCountry)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <SteadyMoneyNote />
    </Card>
  );
}
