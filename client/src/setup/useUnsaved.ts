import { useState } from "preact/hooks";
import type { TypedBox } from "./BoxEditor";
import type { Edits } from "./draft";

/** What has been typed before the start, and not yet sent to the host. */
export interface Unsaved {
  game?: Edits;
  /** By country. */
  boxes?: Record<string, TypedBox | undefined>;
  names?: string;
  script?: string;
}

/** The tab keeps it for each game, so that a reload, a rehearsal or a look at another game loses nothing. */
export function useUnsaved(game: string): [Unsaved, (change: Unsaved) => void] {
  const entry = `imonopoly.unsaved.${game}`;
  const [unsaved, setUnsaved] = useState(() => read(entry));
  return [unsaved, (change) => setUnsaved((before) => written(entry, { ...before, ...change }))];
}

// A browser that blocks storage throws on any use of it.

function read(entry: string): Unsaved {
  try {
    return JSON.parse(sessionStorage.getItem(entry) ?? "{}") as Unsaved;
  } catch {
    return {};
  }
}

function written(entry: string, unsaved: Unsaved): Unsaved {
  try {
    sessionStorage.setItem(entry, JSON.stringify(unsaved));
  } catch {
    // It then lasts as long as the page.
  }
  return unsaved;
}
