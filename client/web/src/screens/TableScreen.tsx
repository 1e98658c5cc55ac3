import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { OpenBallot } from "../ballots/OpenBallot";
import { Board } from "../board/Board";
import { Seats } from "../board/Seats";
import { TableStatus } from "../board/TableStatus";
import { Invitation } from "../console/Invitation";
import { Roster } from "../console/Roster";
import { TablePrompts } from "../moves/TablePrompts";
import { Standings } from "../news/Standings";
import { Requests } from "../passport/Requests";
import { ActFor } from "../player/ActFor";
import { useRoom } from "../room/context";
import { GameClock } from "../widgets/clocks";
import { useWords } from "../words/words";

/** The screen that lies on a table, and acts for anyone seated there. */
export function TableScreen() {
  const room = useRoom();
  const { say, flagged } = useWords();
  const { country } = room.viewer;
  const { phase, standings } = room.world;
  const [chosen, setChosen] = useState("");
  const holder = room.playersAt(country).find(({ id }) => id === chosen);
  const lobby = phase === "lobby";

  return (
    <>
      <header class="bar">
        <h1>{flagged(country)}</h1>
        <GameClock />
      </header>
      <main class="page table-screen">
        {lobby ? <Invitation /> : <Board country={country} player={holder?.id} />}
        {standings ? (
          <Standings standings={standings} />
        ) : (
          <div class="stack">
            {!lobby && (
              <section class="now" aria-label={say("ui.now")}>
                <TableStatus country={country} />
                <OpenBallot country={country} />
                <TablePrompts country={country} />
                <Controls actions={room.offered({ place: "returning" })} />
              </section>
            )}
            <Requests actions={room.offered({ place: "request", player: "" })} />
            <ActFor country={country} holder={holder} onChange={setChosen} />
            {!holder && (lobby ? <Roster country={country} /> : <Seats country={country} />)}
            {!holder && <Controls actions={room.offered({ place: "anthem", player: "" })} stacked />}
          </div>
        )}
      </main>
    </>
  );
}
