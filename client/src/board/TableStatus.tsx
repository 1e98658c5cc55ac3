import { useWords, type Words } from "../i18n/translator";
import { describeAuction } from "../moves/why";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { TimeLeft } from "../widgets/clocks";

/** What a table is waiting for, in a line. */
export function TableStatus({ country }: { country: string }) {
  const room = useRoom();
  const { auction, question } = room.board(country);
  return (
    <div class="status spread">
      <p>{statusOf(country, room, useWords())}</p>
      <TimeLeft ledger={country} deadlineMs={(auction ?? question)?.deadlineMs ?? 0n} />
    </div>
  );
}

function statusOf(country: string, room: Room, words: Words): string {
  const { say, tell } = words;
  const { seats, auction, debts, question } = room.board(country);
  const { phase, baton } = room.world;
  const debt = debts.find(({ holdsTable }) => holdsTable);
  if (phase === "ended") return say("ui.table.ended");
  if (auction) return describeAuction(auction, country, room, words);
  if (debt)
    return say("ui.table.debt", {
      country,
      debtor: debt.debtor,
      creditor: debt.creditor,
      amount: debt.amount,
    });
  if (question?.kind === "throw" && room.lacksBaton(country)) return say("ui.table.baton", { baton });
  if (question) {
    return tell({
      key: `ui.table.waits.${question.kind}`,
      facts: { country, player: question.player, square: question.square },
    });
  }
  if (seats.length === 0) return say("ui.table.empty");
  if (baton && baton !== country) return say("ui.table.baton", { baton });
  return say("ui.table.quiet");
}
