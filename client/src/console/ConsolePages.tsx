import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { CourseCredit } from "../courses/CourseCredit";
import { useTranslator } from "../i18n/translator";
import { NewsFeed } from "../news/NewsFeed";
import { Standings } from "../news/Standings";
import { Requests } from "../passport/Requests";
import { LazyPresenter } from "../presenter/lazyPresenter";
import { useRoom } from "../room/context";
import { Tabs } from "../widgets/Tabs";
import { RoomPage } from "./access/RoomPage";
import { WaitingPlayers } from "./access/WaitingPlayers";
import { ApprovalQueue } from "./approvals/ApprovalQueue";
import { Attention } from "./attention/Attention";
import { RunSheet } from "./cues/RunSheet";
import { CurrentStandings } from "./CurrentStandings";
import { EconomyPage } from "./economy/EconomyPage";
import { GameOverPage } from "./GameOverPage";
import { LazyMarketPage } from "./market/LazyMarketPage";
import { NotesPage } from "./notes/NotesPage";
import { GoToPageContext, TABS, type Page } from "./pages";
import { PlayerPage } from "./players/PlayerPage";
import { PlayersPage } from "./players/PlayersPage";
import { PollsPage } from "./polls/PollsPage";
import { find, SearchResults } from "./SearchResults";
import { TablePage } from "./tables/TablePage";
import { Tables } from "./tables/Tables";

/** The console from the start on: what needs attention, and under it one page. */
export function ConsolePages() {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const { standings } = room.world;
  const [page, setPage] = useState<Page>({ id: standings ? "standings" : "tables" });
  const [sought, setSought] = useState("");
  const main = useRef<HTMLElement>(null);
  const turned = useRef(false);

  const goTo = useCallback((page: Page) => {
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

  const isListed = (id: (typeof TABS)[number]) =>
    id === "present"
      ? standings && room.isFacilitator
      : id === "market"
        ? room.world.market
        : room.isFacilitator || !["cues", "polls", "credit"].includes(id);

  function openFirstFound(event: Event) {
    event.preventDefault();
    if (!sought.trim()) return;
    const { tables, players } = find(sought, room, translator);
    if (tables[0]) goTo({ id: "table", country: tables[0] });
    else if (players[0]) goTo({ id: "player", player: players[0].id });
  }

  return (
    <GoToPageContext.Provider value={goTo}>
      {!standings && page.id !== "attention" && <Attention />}
      <div class="console-pages">
        <Tabs
          look="chips"
          label={tell("ui.tabs")}
          tabs={TABS.filter(isListed).map((id) => ({
            id,
            label: tell(`ui.page.${id}`),
          }))}
          current={sought.trim() ? "" : page.id}
          onChange={(chosen) => goTo({ id: TABS.find((id) => id === chosen) ?? "tables" })}
        />
        <form role="search" onSubmit={openFirstFound}>
          <input
            type="search"
            aria-label={tell("ui.find")}
            placeholder={tell("ui.find")}
            value={sought}
            onInput={(event) => setSought(event.currentTarget.value)}
          />
        </form>
      </div>
      <main ref={main} class="console-page" tabIndex={0}>
        {sought.trim() ? (
          <SearchResults sought={sought} />
        ) : (
          <CurrentPage key={JSON.stringify(page)} page={page} />
        )}
      </main>
    </GoToPageContext.Provider>
  );
}

function CurrentPage({ page }: { page: Page }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const { standings } = room.world;
  switch (page.id) {
    case "tables":
      return <Tables countries={room.tablesRun} />;
    case "table":
      return <TablePage country={page.country} />;
    case "people":
      return <PlayersPage />;
    case "player": {
      const player = room.player(page.player);
      return player ? <PlayerPage player={player} /> : <PlayersPage />;
    }
    case "economy":
      return <EconomyPage />;
    case "market":
      return <LazyMarketPage />;
    case "notes":
      return <NotesPage />;
    case "cues":
      return <RunSheet />;
    case "polls":
      return <PollsPage />;
    case "credit":
      return <CourseCredit />;
    case "present":
      return <LazyPresenter />;
    case "room":
      return <RoomPage />;
    case "news":
      return <NewsFeed />;
    case "attention":
      return <Attention all />;
    case "requests":
      return (
        <div class="stack">
          <WaitingPlayers />
          <ApprovalQueue />
          <Requests actions={room.offered({ place: "request" })} />
          <p class="faint">{tell("ui.console.noMoreRequests")}</p>
        </div>
      );
    case "standings":
      if (standings && room.isFacilitator) return <GameOverPage standings={standings} />;
      return (
        <div class="narrow">{standings ? <Standings standings={standings} /> : <CurrentStandings />}</div>
      );
  }
}
