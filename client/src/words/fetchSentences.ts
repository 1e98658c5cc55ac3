import type { Sentences } from "./catalogue";

const PATIENCE_MS = 10_000;

/** Fetched and not imported: a browser remembers that an import failed, and never tries it again. */
export async function fetchSentences(address: string | undefined): Promise<Sentences> {
  if (!address) return {};
  const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(response.statusText);
  return (await response.json()) as Sentences;
}
