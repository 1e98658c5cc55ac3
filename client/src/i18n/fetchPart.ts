import { FluentResource } from "@fluent/bundle";
import type { PartSource } from "./catalogue";

const ADDRESSES = import.meta.glob<string>(["./*/*.ftl", "!./*/terminal.ftl"], {
  base: "../../../imonopoly/locales",
  query: "?url&no-inline",
  import: "default",
  eager: true,
});
const TIMEOUT_MS = 10_000;

const fetched = new Map<string, FluentResource>();

/** Parts are fetched and not imported: a browser remembers that an import failed, and never tries it again. */
export const fetchPart: PartSource = async (language, part) => {
  const address = ADDRESSES[`./${language}/${part}.ftl`];
  if (!address) return undefined;
  if (!fetched.has(address)) {
    const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const source = await response.text();
    // A Wi-Fi network may answer with its sign-in page, which Fluent would read without complaint.
    if (!response.ok || /^\s*</.test(source)) throw new Error(`No sentences came from ${address}`);
    fetched.set(address, new FluentResource(source));
  }
  return fetched.get(address);
};
