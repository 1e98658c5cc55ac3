import { useTranslator, type Translator } from "../i18n/translator";
import { describeAuction } from "../moves/questionLines";
import { useRoom } from "../room/context";
import type { Room } from "../room/room";
import { TimeLeft } from "../widgets/clocks";
import { NextRound, StillToMove } from "./RoundStatus";

/** What a table is waiting for, in a line. */
export function TableStatus({ country }: { country: string }) {
  const room = useRoom();
  const translator = useTranslator();
  const { auction, question, round, seats } = room.board(country);
  if (round && seats.length > 0 && room.world.phase !== "ended") {
    return (
      <div class="status spread">
        <StillToMove country={country} />
        <NextRound country={country} />
      </div>
    );
  }
  return (
    <div class="status spread">
      <p>{statusOf(country, room, translator)}</p>
      <TimeLeft ledger={country} deadlineMs={(auction ?? question)?.deadlineMs ?? 0n} />
    </div>
  );
}

export function statusOf(country: string, room: Room, translator: Translator): string {
  const { tell, say } = translator;
  const { seats, auction, debts, question } = room.board(country);
  const { phase, baton } = room.world;
  const debt = debts.find(({ holdsTable }) => holdsTable);
  if (phase === "ended") return tell("ui.table.ended");
  if (auction) return describeAuction(auction, country, room, translator);
  if (debt) {
    const { debtor, creditor, amount } = debt;
    return tell("ui.table.debt", { country, debtor, creditor, amount });
  }
  if (question?.kind === "throw" && room.lacksBaton(country)) return tell("ui.table.baton", { baton });
  if (question) {
    return say({
      key: `ui.table.waits.${question.kind}`,
      facts: { country, player: question.player, square: question.square },
    });
  }
  if (seats.length === 0) return tell("ui.table.empty");
  if (baton && baton !== country) return tell("ui.table.baton", { baton });
  return tell("ui.table.quiet");
}
