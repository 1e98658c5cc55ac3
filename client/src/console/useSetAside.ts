import { useState } from "preact/hooks";
import { useRoom } from "../room/context";
import { recall, remember } from "../widgets/deviceMemory";

/**
 * What the facilitator has seen and will do nothing about. The game needs no word of it, so only this browser
 * remembers. A paper that is changed has another identity, and so comes back to the desk.
 */
export function useSetAside() {
  const entry = `setAside.${useRoom().viewer.roomCode}`;
  const [, redraw] = useState({});
  const identities = new Set(recall(entry)?.split("\n"));

  function setAside(identity: string) {
    remember(entry, [...identities, identity].join("\n"));
    redraw({});
  }

  return { setAside, isSetAside: (identity: string) => identities.has(identity) };
}
