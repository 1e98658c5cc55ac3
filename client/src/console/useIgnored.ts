import { useState } from "preact/hooks";
import { useRoom } from "../room/context";
import { recall, remember } from "../widgets/deviceStorage";

/**
 * What the facilitator has seen and will do nothing about. The game needs no word of it, so only this browser
 * remembers. A name or drawing that is changed has another identity, and so is shown again.
 */
export function useIgnored() {
  const entry = `setAside.${useRoom().viewer.roomCode}`;
  const [, redraw] = useState({});
  const identities = new Set(recall(entry)?.split("\n"));

  function ignore(identity: string) {
    remember(entry, [...identities, identity].join("\n"));
    redraw({});
  }

  return { ignore, isIgnored: (identity: string) => identities.has(identity) };
}
