import { Controls } from "../actions/Controls";
import { TableStatus } from "../board/TableStatus";
import { LeaderQuestion } from "../cardboard/LeaderQuestion";
import { useTranslator } from "../i18n/translator";
import { Plays } from "../moves/Plays";
import { Prompts } from "../moves/Prompts";
import { StandIn } from "../player/StandIn";
import { useRoom } from "../room/context";
import { useKeptFocus } from "../widgets/useKeptFocus";
import { TableAuction } from "./TableAuction";
import { TableBallot } from "./TableBallot";
import { peopleAt, promptsAt } from "./waiting";

/** What the table is waiting for, and the means to answer. */
export function TableNow({ country }: { country: string }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const { auction, seats, mover, question } = room.board(country);
  const focus = useKeptFocus();
  const prompts = promptsAt(room, country);
  const bids = prompts.filter(([action]) => action.place === "auction" && action.country === country);
  const others = prompts.filter((prompt) => !bids.includes(prompt) && prompt[0].place !== "vote");
  const voting = prompts.some(([{ place }]) => place === "vote");
  const next = seats.find(({ player }) => player !== (mover || question?.player));

  return (
    <section {...focus} class={prompts.length > 0 ? "now asked" : "now"} aria-label={tell("ui.now")}>
      {!voting && <LeaderQuestion country={country} />}
      {auction ? (
        <TableAuction country={country} auction={auction} bids={bids} />
      ) : (
        <div class="table-status" aria-live="polite">
          <TableStatus country={country} />
        </div>
      )}
      {room.countryIds.map((id) => (
        <TableBallot key={id} table={country} country={id} />
      ))}
      <Prompts prompts={others} named />
      {peopleAt(room, country).map((player) => (
        <Plays key={player} player={player} named />
      ))}
      <Controls actions={room.offered({ place: "returning" })} />
      {room.playersAt(country).map(({ id, standIn }) => standIn && <StandIn key={id} player={id} named />)}
      {next && !auction && <p class="faint">{tell("ui.table.next", { player: next.player })}</p>}
    </section>
  );
}
