import english from "../../../messages/en.json";
import phone from "../../../messages/parts/phone.json";
import shared from "../../../messages/parts/shared.json";

const catalogue = { ...english, ...phone, ...shared };

export type Key = keyof typeof catalogue;

const sentences = new Map<string, string>(Object.entries(catalogue));

/** The sentence for a key, or else for the nearest key above it: `a.b.c`, then `a.b`, then `a`. */
export function lookUp(key: string): string | undefined {
  const dot = key.lastIndexOf(".");
  return sentences.get(key) ?? (dot < 0 ? undefined : lookUp(key.slice(0, dot)));
}
