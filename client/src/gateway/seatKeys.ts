// A player's key is kept on their device, so that a reload or a second scan comes back to the seat.
// Browsers that block storage throw on any use of it.

const entry = (roomCode: string) => `imonopoly.seat.${roomCode.toUpperCase()}`;

export function recallSeatKey(roomCode: string): string | undefined {
  try {
    return localStorage.getItem(entry(roomCode)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keepSeatKey(roomCode: string, key: string): void {
  try {
    localStorage.setItem(entry(roomCode), key);
  } catch {
    // The address survives a reload too, but is the second choice: people pass addresses on.
    history.replaceState(null, "", `/play#${key}`);
  }
}

/** Tells of a key that another tab has kept, until the returned function is called. */
export function onSeatTaken(roomCode: string, notify: (key: string) => void): () => void {
  function listen({ key, newValue }: StorageEvent) {
    if (key === entry(roomCode) && newValue) notify(newValue);
  }
  addEventListener("storage", listen);
  return () => removeEventListener("storage", listen);
}
