import { useState } from "preact/hooks";
import type { News } from "../gen/protos/views_pb";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { Card } from "../widgets/Card";
import { Tabs } from "../widgets/Tabs";
import { useWords } from "../words/words";
import { NewsList } from "./NewsList";

const SHOWN = 80;

/** With a `player`, it can be narrowed to what concerns them. */
export function NewsFeed({ player }: { player?: string }) {
  const room = useRoom();
  const { say } = useWords();
  const [chosen, setChosen] = useState("all");
  const filters = [
    { id: "all", label: say("ui.news.all"), keeps: () => true },
    { id: "world", label: say("ui.news.world"), keeps: ({ ledger }: News) => ledger === WORLD },
    ...(player
      ? [{ id: "mine", label: say("ui.news.mine"), keeps: (news: News) => concerns(news, player) }]
      : []),
  ];
  const news = room.news.filter((item) => filters.find(({ id }) => id === chosen)?.keeps(item));

  return (
    <Card title={say("ui.tab.news")}>
      <Tabs look="chips" label={say("ui.news.filter")} tabs={filters} current={chosen} onChange={setChosen} />
      <NewsList news={news.slice(-SHOWN)} flags />
    </Card>
  );
}

function concerns({ sentence }: News, player: string): boolean {
  return Object.values(sentence?.facts ?? {}).some((fact) => fact.split(",").includes(player));
}
