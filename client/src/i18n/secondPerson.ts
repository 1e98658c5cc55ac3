import type { Facts } from "./catalogue";

/**
 * The keys to try for a reader who may be named in the facts, alone or in a list. Before each comes its version that
 * speaks to them: for the payer of `event.MoneyMoved` that is `you.payer.event.MoneyMoved`.
 */
export function addressedTo(reader: string | undefined, keys: string[], facts: Facts): string[] {
  if (!reader) return keys;
  const roles = Object.keys(facts).filter((name) => String(facts[name]).split(",").includes(reader));
  return keys.flatMap((key) => [...roles.map((role) => `you.${role}.${key}`), key]);
}
