// A player's key is kept on their device, so that a reload or a second scan comes back to the seat.

import { recall } from "../widgets/deviceStorage";

const nameOf = (roomCode: string) => `seat.${roomCode.toUpperCase()}`;
const entry = (roomCode: string) => `imonopoly.${nameOf(roomCode)}`;

export const recallSeatKey = (roomCode: string) => recall(nameOf(roomCode));

export function keepSeatKey(roomCode: string, key: string): void {
  try {
    localStorage.setItem(entry(roomCode), key);
  } catch {
    // Storage is blocked. The address survives a reload too, but is the second choice: people pass addresses on.
    history.replaceState(null, "", `/play#${key}`);
  }
}

/** The key that another tab has kept, if that is what the event tells of. */
export function seatKeyIn({ key, newValue }: StorageEvent, roomCode: string): string | undefined {
  return key === entry(roomCode) && newValue ? newValue : undefined;
}
