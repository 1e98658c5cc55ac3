import { useState } from "preact/hooks";
import type { PlayerView } from "../../gen/protos/views_pb";
import { useWords } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Card } from "../../widgets/Card";
import { Tabs } from "../../widgets/Tabs";
import { EnrolForm } from "../EnrolForm";
import { Control, offerOf } from "../offers";
import { isOffline } from "../presence";
import { PlayerList } from "./PlayerList";
import { RemoveMany } from "./RemoveMany";

/** All who are or were in the game. It opens on those who are offline, if any are. */
export function Everyone() {
  const room = useRoom();
  const { say, tell } = useWords();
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
    label: tell({ key: `ui.people.${id}`, facts: { count } }),
  }));
  return (
    <div class="stack">
      <Tabs look="chips" label={say("ui.people.filter")} tabs={tabs} current={chosen} onChange={setChosen} />
      <PlayerList players={groups[chosen] ?? []} />
      <RemoveMany />
      {offerOf(room, "enrol") && (
        <Card title={say("ui.people.add")}>
          <Control kind="enrol" form={EnrolForm} />
        </Card>
      )}
    </div>
  );
}
