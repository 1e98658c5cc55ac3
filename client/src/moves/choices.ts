import type { Offered } from "../actions/offered";
import type { Room } from "../room/room";

/** More buttons than these do not fit a phone beside its board. */
const MOST_BUTTONS = 6;

/** Whether a square is to be picked from many, and not a button pressed. */
export function areMany(choices: Offered[]): boolean {
  return choices.filter(({ squares }) => squares.length === 1).length > MOST_BUTTONS;
}

/** The choices open at a table that lead to squares or apply to them. */
export function choicesOnBoard(room: Room, country: string): Offered[] {
  return room.offered({ kind: "choose", country }).filter(({ squares }) => squares.length > 0);
}

/** The letter that a choice shares with its squares. One of many has none. */
export function letterOf(choice: Offered, onBoard: Offered[]): string {
  const index = onBoard.indexOf(choice);
  return index < 0 || onBoard.length > MOST_BUTTONS ? "" : String.fromCharCode(65 + index);
}
