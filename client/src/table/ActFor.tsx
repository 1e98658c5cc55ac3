import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import type { PlayerView } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { Passport } from "../passport/Passport";
import { usePanelRequests } from "../player/panelRequests";
import { panelsOf } from "../player/panels";
import { useRoom } from "../room/context";
import { TokenChoice } from "../tokens/TokenChoice";
import { Tabs } from "../widgets/Tabs";
import { Token } from "../widgets/Token";

interface Props {
  country: string;
  actingFor: PlayerView | undefined;
  onChange: (player: string) => void;
}

/** Lets a table's screen act for one of those seated there. */
export function ActFor({ country, actingFor, onChange }: Props) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const seats = room
    .playersAt(country)
    .filter(({ bot }) => !bot)
    .map((player) => ({
      id: player.id,
      label: player.name,
      icon: <Token player={player.id} />,
      badge: panelsOf(player, room, translator).reduce((sum, { badge = 0 }) => sum + badge, 0),
    }));
  return (
    <>
      <Tabs
        look="chips"
        label={tell("ui.actFor")}
        tabs={[{ id: "", label: tell("ui.actFor.table") }, ...seats]}
        current={actingFor?.id ?? ""}
        onChange={onChange}
      />
      {actingFor && <Panels key={actingFor.id} actingFor={actingFor} />}
    </>
  );
}

function Panels({ actingFor }: { actingFor: PlayerView }) {
  const room = useRoom();
  const translator = useTranslator();
  const [chosen, setChosen] = useState("wallet");
  usePanelRequests(actingFor.id, setChosen);
  if (room.world.phase === "lobby") {
    return (
      <>
        <TokenChoice player={actingFor.id} open />
        <Passport holder={actingFor} />
      </>
    );
  }
  const panels = panelsOf(actingFor, room, translator);
  return (
    <>
      {room.settings.rent === "silent" && (
        <Controls actions={room.offered({ place: "claim", player: actingFor.id })} />
      )}
      <Tabs label={translator.tell("ui.tabs")} tabs={panels} current={chosen} onChange={setChosen} />
      {panels.find(({ id }) => id === chosen)?.content}
    </>
  );
}
