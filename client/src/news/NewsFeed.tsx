import { useState } from "preact/hooks";
import { useWholeRoom } from "../gateway/context";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { Card } from "../widgets/Card";
import { Tabs } from "../widgets/Tabs";
import { History } from "./History";
import { NewsList } from "./NewsList";

const SHOWN = 80;

/** With a `player`, it opens on their own history. */
export function NewsFeed({ player }: { player?: string }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const [chosen, setChosen] = useState(player ? "mine" : "all");
  useWholeRoom(chosen !== "mine");
  const filters = [
    ...(player ? [{ id: "mine", label: tell("ui.news.mine") }] : []),
    { id: "all", label: tell("ui.news.all") },
    { id: "world", label: tell("ui.news.world") },
  ];
  const news = room.news.filter(({ ledger }) => chosen === "all" || ledger === WORLD);

  return (
    <Card title={tell("ui.tab.news")}>
      <Tabs
        look="chips"
        label={tell("ui.news.filter")}
        tabs={filters}
        current={chosen}
        onChange={setChosen}
      />
      {player && chosen === "mine" ? (
        <History key={player} player={player} />
      ) : (
        <NewsList news={news.slice(-SHOWN)} flags timed />
      )}
    </Card>
  );
}
