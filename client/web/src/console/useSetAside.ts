import { useState } from "preact/hooks";
import { identity, type Offered } from "../actions/offered";
import { useRoom } from "../room/context";

/**
 * What the facilitator has seen and will not approve. The game needs no word of it, so only this browser
 * remembers. A paper that is changed has another identity, and so comes back to the desk.
 */
export function useSetAside() {
  const entry = `imonopoly.setAside.${useRoom().viewer.roomCode}`;
  const [papers, setPapers] = useState(() => recall(entry));

  function setAside(action: Offered) {
    const all = [...papers, identity(action)];
    setPapers(all);
    try {
      localStorage.setItem(entry, all.join("\n"));
    } catch {
      // Where storage is blocked, a reload puts them back on the desk.
    }
  }

  return { setAside, isSetAside: (action: Offered) => papers.includes(identity(action)) };
}

function recall(entry: string): string[] {
  try {
    return localStorage.getItem(entry)?.split("\n") ?? [];
  } catch {
    return [];
  }
}
