import { Controls } from "../actions/Controls";
import { OpenBallot } from "../ballots/OpenBallot";
import { TableStatus } from "../board/TableStatus";
import { Prompts } from "../moves/Prompts";
import { useRoom } from "../room/context";
import { useWords } from "../words/words";
import { AuctionRoom } from "./AuctionRoom";
import { useKeptFocus } from "../widgets/useKeptFocus";
import { promptsAt } from "./waiting";

/** What the table is waiting for, and the means to answer. */
export function TableNow({ country }: { country: string }) {
  const room = useRoom();
  const { say } = useWords();
  const { auction, seats, mover, question } = room.board(country);
  const focus = useKeptFocus();
  const prompts = promptsAt(room, country);
  const bids = prompts.filter(([action]) => action.place === "auction" && action.country === country);
  const next = seats.find(({ player }) => player !== (mover || question?.player));

  return (
    <section {...focus} class={prompts.length > 0 ? "now asked" : "now"} aria-label={say("ui.now")}>
      {auction ? (
        <AuctionRoom country={country} auction={auction} bids={bids} />
      ) : (
        <div class="table-status" aria-live="polite">
          <TableStatus country={country} />
        </div>
      )}
      <OpenBallot country={country} />
      <Prompts prompts={prompts.filter((prompt) => !bids.includes(prompt))} named />
      <Controls actions={room.offered({ place: "returning" })} />
      {next && !auction && <p class="faint">{say("ui.table.next", { player: next.player })}</p>}
    </section>
  );
}
