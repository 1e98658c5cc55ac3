/** A place stays empty this long, so that a tap meant for what has gone hits nothing else. */
export const EMPTY_FOR_MS = 1_000;

export interface Slot {
  id?: string;
  emptiedAt?: number;
}

/**
 * Gives the first `size` of `wanted` a place each, which they keep: nothing moves up when something else goes.
 * While the places are `held`, under a pointer, none is given up to something more urgent.
 */
export function assignSlots(
  before: Slot[],
  wanted: string[],
  size: number,
  held: boolean,
  now: number,
): Slot[] {
  const foremost = wanted.slice(0, size);
  const staying = new Set(held ? wanted : foremost);
  const newcomers = foremost.filter((id) => !before.some((slot) => slot.id === id));
  return Array.from({ length: size }, (_, index) => {
    const slot = before[index] ?? {};
    if (slot.id !== undefined) return staying.has(slot.id) ? slot : { emptiedAt: now };
    const isFree = slot.emptiedAt === undefined || now - slot.emptiedAt >= EMPTY_FOR_MS;
    return isFree ? { id: newcomers.shift() } : slot;
  });
}
