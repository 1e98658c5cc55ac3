const NATURAL = new Intl.Collator(undefined, { numeric: true });

/** A sorted copy, in which "Player 2" comes before "Player 10". */
export function byName<T>(items: readonly T[], nameOf: (item: T) => string): T[] {
  return [...items].sort((one, other) => NATURAL.compare(nameOf(one), nameOf(other)));
}
