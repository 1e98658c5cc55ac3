import { useTranslator } from "../i18n/translator";
import { Ranking } from "../news/Standings";
import { useRoom } from "../room/context";
import { PlayerName } from "../widgets/Token";

/** Net worth as it stands, while the game goes on. */
export function CurrentStandings() {
  const room = useRoom();
  const { tell } = useTranslator();
  const worths = room.playing
    .map(({ id }) => ({ who: <PlayerName player={id} />, worth: room.netWorth(id) }))
    .sort((one, other) => Number(other.worth - one.worth));
  const lines = worths.map((line) => ({
    ...line,
    rank: worths.findIndex(({ worth }) => worth === line.worth) + 1,
  }));
  return <Ranking title={tell("ui.standings.soFar")} measure={tell("ui.wallet.netWorth")} lines={lines} />;
}
