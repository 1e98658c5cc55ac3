import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../i18n/translator";
import { NewsFeed } from "../news/NewsFeed";
import { Standings } from "../news/Standings";
import { Requests } from "../passport/Requests";
import { useRoom } from "../room/context";
import { Tabs } from "../widgets/Tabs";
import { Waiting } from "./access/Waiting";
import { AfterTheBell } from "./AfterTheBell";
import { ApprovalDesk } from "./ApprovalDesk";
import { Attention } from "./attention/Attention";
import { Economy } from "./economy/Economy";
import { find, Found } from "./Found";
import { Leaders } from "./Leaders";
import { Notes } from "./Notes";
import { TABS, TurnToContext, type Page } from "./pages";
import { Everyone } from "./players/Everyone";
import { PlayerPage } from "./players/PlayerPage";
import { RoomPage } from "./RoomPage";
import { RunSheet } from "./RunSheet";
import { TablePage } from "./tables/TablePage";
import { Tables } from "./tables/Tables";

/** The console from the start on: what needs attention, and under it one page. */
export function InPlay() {
  const room = useRoom();
  const words = useWords();
  const { say } = words;
  const { standings } = room.world;
  const [page, setPage] = useState<Page>({ id: standings ? "standings" : "tables" });
  const [sought, setSought] = useState("");
  const main = useRef<HTMLElement>(null);
  const turned = useRef(false);

  const turnTo = useCallback((page: Page) => {
    turned.current = true;
    setPage(page);
    setSought("");
  }, []);

  useEffect(() => {
    if (!turned.current) return;
    main.current?.scrollTo(0, 0);
    // The button that led here may have gone with its page.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [page]);

  function openFirstFound(event: Event) {
    event.preventDefault();
    if (!sought.trim()) return;
    const { tables, players } = find(sought, room, words);
    if (tables[0]) turnTo({ id: "table", country: tables[0] });
    else if (players[0]) turnTo({ id: "player", player: players[0].id });
  }

  return (
    <TurnToContext.Provider value={turnTo}>
      {!standings && page.id !== "attention" && <Attention />}
      <div class="console-pages">
        <Tabs
          look="chips"
          label={say("ui.tabs")}
          tabs={TABS.filter((id) => room.isFacilitator || id !== "cues").map((id) => ({
            id,
            label: say(`ui.page.${id}`),
          }))}
          current={sought.trim() ? "" : page.id}
          onChange={(chosen) => turnTo({ id: TABS.find((id) => id === chosen) ?? "tables" })}
        />
        <form role="search" onSubmit={openFirstFound}>
          <input
            type="search"
            aria-label={say("ui.find")}
            placeholder={say("ui.find")}
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
        </form>
      </div>
      <main ref={main} class="console-page" tabIndex={0}>
        {sought.trim() ? <Found sought={sought} /> : <Shown key={JSON.stringify(page)} page={page} />}
      </main>
    </TurnToContext.Provider>
  );
}

function Shown({ page }: { page: Page }) {
  const room = useRoom();
  const { say } = useWords();
  const { standings } = room.world;
  switch (page.id) {
    case "tables":
      return <Tables countries={room.tablesRun} />;
    case "table":
      return <TablePage country={page.country} />;
    case "people":
      return <Everyone />;
    case "player": {
      const player = room.player(page.player);
      return player ? <PlayerPage player={player} /> : <Everyone />;
    }
    case "economy":
      return <Economy />;
    case "notes":
      return <Notes />;
    case "cues":
      return <RunSheet />;
    case "room":
      return <RoomPage />;
    case "news":
      return <NewsFeed />;
    case "attention":
      return <Attention all />;
    case "requests":
      return (
        <div class="stack">
          <Waiting />
          <ApprovalDesk />
          <Requests actions={room.offered({ place: "request" })} />
          <p class="faint">{say("ui.console.noMoreRequests")}</p>
        </div>
      );
    case "standings":
      if (standings && room.isFacilitator) return <AfterTheBell standings={standings} />;
      return <div class="narrow">{standings ? <Standings standings={standings} /> : <Leaders />}</div>;
  }
}
