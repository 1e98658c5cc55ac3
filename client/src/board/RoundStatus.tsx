import type { BoardView } from "../gen/protos/views_pb";
import { useTranslator, type Translator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { nextRoundMs, stillToMove } from "../room/rounds";
import { useSecondsUntil } from "../room/time";

/** More names than these would not fit in two lines. */
const MOST_NAMED = 4;

export function stillToMoveAt(board: BoardView, { tell }: Translator): string {
  const players = stillToMove(board);
  if (players.length === 0) return tell("ui.round.allMoved");
  const key = players.length > MOST_NAMED ? "ui.round.toMove.many" : "ui.round.toMove";
  return tell(key, { players: players.join(), count: players.length });
}

export function StillToMove({ country }: { country: string }) {
  return <p>{stillToMoveAt(useRoom().board(country), useTranslator())}</p>;
}

/** After the bell there is none. */
export function NextRound({ country }: { country: string }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const board = room.board(country);
  const beginsMs = nextRoundMs(board);
  const seconds = useSecondsUntil(country, beginsMs);
  if (room.world.phase !== "playing") return null;
  const maySooner = beginsMs !== board.round?.lastsUntilMs;
  const key =
    beginsMs === 0n ? "ui.round.next.unknown" : maySooner ? "ui.round.next.latest" : "ui.round.next";
  return (
    <span role="timer" aria-live="off" class="time next-round">
      {tell(key, { seconds })}
    </span>
  );
}
