import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import type { PlayerView } from "../gen/protos/views_pb";
import { useWords } from "../i18n/translator";
import { Passport } from "../passport/Passport";
import { useRoom } from "../room/context";
import { Tabs } from "../widgets/Tabs";
import { Token } from "../widgets/Token";
import { panelsOf } from "./panels";

interface Props {
  country: string;
  holder: PlayerView | undefined;
  onChange: (player: string) => void;
}

/** Lends a table's screen to one of those seated there. */
export function ActFor({ country, holder, onChange }: Props) {
  const room = useRoom();
  const words = useWords();
  const { say } = words;
  const seats = room
    .playersAt(country)
    .filter(({ bot }) => !bot)
    .map((player) => ({
      id: player.id,
      label: player.name,
      icon: <Token player={player.id} />,
      badge: panelsOf(player, room, words).reduce((sum, { badge = 0 }) => sum + badge, 0),
    }));
  return (
    <>
      <Tabs
        look="chips"
        label={say("ui.actFor")}
        tabs={[{ id: "", label: say("ui.actFor.table") }, ...seats]}
        current={holder?.id ?? ""}
        onChange={onChange}
      />
      {holder && <Panels key={holder.id} holder={holder} />}
    </>
  );
}

function Panels({ holder }: { holder: PlayerView }) {
  const room = useRoom();
  const words = useWords();
  const [chosen, setChosen] = useState("wallet");
  if (room.world.phase === "lobby") return <Passport holder={holder} />;
  const panels = panelsOf(holder, room, words);
  return (
    <>
      {room.settings.rent === "silent" && (
        <Controls actions={room.offered({ place: "claim", player: holder.id })} />
      )}
      <Tabs label={words.say("ui.tabs")} tabs={panels} current={chosen} onChange={setChosen} />
      {panels.find(({ id }) => id === chosen)?.content}
    </>
  );
}
