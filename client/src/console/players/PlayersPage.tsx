import { useState } from "preact/hooks";
import type { PlayerView } from "../../gen/protos/views_pb";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Card } from "../../widgets/Card";
import { Tabs } from "../../widgets/Tabs";
import { CommandControl, offerOf } from "../CommandControl";
import { EnrolForm } from "./EnrolForm";
import { PlayerList } from "./PlayerList";
import { isOffline } from "./presence";
import { RemoveMany } from "./RemoveMany";

/** All who are or were in the game. It opens on those who are offline, if any are. */
export function PlayersPage() {
  const room = useRoom();
  const { tell, say } = useTranslator();
  const players = room.world.players.filter(({ id }) => room.looksAfter(id));
  const groups: Record<string, PlayerView[]> = {
    all: players,
    offline: players.filter(({ id }) => isOffline(room, id)),
    noPhone: players.filter(({ phoneless, status }) => phoneless && status === "playing"),
    inTransit: players.filter((player) => room.isInTransit(player)),
    bots: players.filter(({ bot, standIn }) => bot || standIn),
    out: players.filter(({ status }) => status !== "playing"),
  };
  const [chosen, setChosen] = useState(groups.offline?.length ? "offline" : "all");
  const tabs = Object.entries(groups).map(([id, { length: count }]) => ({
    id,
    label: say({ key: `ui.people.${id}`, facts: { count } }),
  }));
  return (
    <div class="stack">
      <Tabs look="chips" label={tell("ui.people.filter")} tabs={tabs} current={chosen} onChange={setChosen} />
      <PlayerList players={groups[chosen] ?? []} />
      <RemoveMany />
      {offerOf(room, "enrol") && (
        <Card title={tell("ui.people.add")}>
          <CommandControl kind="enrol" form={EnrolForm} />
        </Card>
      )}
    </div>
  );
}
