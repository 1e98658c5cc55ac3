import { useState } from "preact/hooks";
import { Controls } from "../../actions/Controls";
import { CountryName } from "../../design/Flag";
import { useActingFor } from "../../gateway/context";
import type { PlayerView } from "../../gen/protos/views_pb";
import { useTranslator } from "../../i18n/translator";
import { Prompts, promptsIn } from "../../moves/Prompts";
import { usePanelRequests } from "../../player/panelRequests";
import { panelsOf } from "../../player/panels";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { Card } from "../../widgets/Card";
import { CountryPicker } from "../../widgets/pickers";
import { Tabs } from "../../widgets/Tabs";
import { PlayerName } from "../../widgets/Token";
import { Corrections } from "../corrections/Corrections";
import { useGoToPage } from "../pages";
import { statusRemarks } from "./presence";
import { SeatControls } from "./SeatControls";

/** One player: their seat, and all that they could do on their own phone. */
export function PlayerPage({ player }: { player: PlayerView }) {
  const room = useRoom();
  const translator = useTranslator();
  const goTo = useGoToPage();
  const { id, country, status } = player;
  useActingFor(id);
  return (
    <div class="stack">
      <header class="row player-heading">
        <h2>
          <PlayerName player={id} />
        </h2>
        {country && !room.isInTransit(player) && (
          <Button tone="quiet" onClick={() => goTo({ id: "table", country })}>
            <CountryName country={country} /> ›
          </Button>
        )}
        <span>{statusRemarks(player, room, translator)}</span>
      </header>
      <div class="table-page">
        <Card title={translator.tell("ui.seatDesk.title")}>
          <SeatControls player={player} />
        </Card>
        {status !== "waiting" && <ActingFor player={player} />}
        {status === "playing" && <PlayerCorrections player={player} />}
      </div>
    </div>
  );
}

function ActingFor({ player }: { player: PlayerView }) {
  const room = useRoom();
  const translator = useTranslator();
  const [chosen, setChosen] = useState("wallet");
  usePanelRequests(player.id, setChosen);
  const prompts = promptsIn(room, { player: player.id });
  const panels = panelsOf(player, room, translator);
  const title = translator.tell("ui.seatDesk.actFor", { player: player.id });
  return (
    <div class="stack">
      <section class="card steady" tabIndex={0} aria-label={title}>
        <h2>{title}</h2>
        {prompts.length === 0 && <p class="faint">{translator.tell("ui.seatDesk.noQuestion")}</p>}
        <Prompts prompts={prompts} />
        {room.settings.rent === "silent" && (
          <Controls actions={room.offered({ place: "claim", player: player.id })} />
        )}
        <Controls actions={room.offered({ place: "returning", player: player.id })} />
      </section>
      <Tabs label={title} tabs={panels} current={chosen} onChange={setChosen} />
      {panels.find(({ id }) => id === chosen)?.content}
    </div>
  );
}

/** A player has cash and stamps in any country, and a token in one. */
function PlayerCorrections({ player }: { player: PlayerView }) {
  const { tell } = useTranslator();
  const [chosen, setChosen] = useState<string>();
  const country = chosen ?? player.country;
  return (
    <div class="stack">
      <CountryPicker label={tell("ui.correct.where")} value={country} onChange={setChosen} />
      <Corrections kinds={["setCash", "setStamps"]} player={player.id} country={country} />
      {country === player.country && (
        <Corrections kinds={["placeToken"]} player={player.id} country={country} />
      )}
    </div>
  );
}
