import { useEffect, useState } from "preact/hooks";
import { useRoom } from "../room/context";
import { recall, remember } from "../widgets/deviceStorage";

/** More than the gateway keeps for a full table. */
const REMEMBERED = 1000;

const listeners = new Set<() => void>();

/** The notices that have been closed on this screen, so that a reload does not bring them back. */
export function useDismissed() {
  const { world, viewer } = useRoom();
  // One browser may show several screens, or several games in turn.
  const screen = `dismissed.${viewer.role}.${viewer.player || viewer.country}`;
  const read = () => {
    const [game, ...ids] = recall(screen)?.split("\n") ?? [];
    return game === world.game ? ids : [];
  };
  const [ids, setIds] = useState(() => new Set(read()));

  useEffect(() => {
    const listener = () => setIds(new Set(read()));
    listeners.add(listener);
    return () => void listeners.delete(listener);
  });

  function dismiss(...more: string[]) {
    remember(screen, [world.game, ...[...read(), ...more].slice(-REMEMBERED)].join("\n"));
    setIds(new Set(read()));
    for (const listener of listeners) listener();
  }

  return { isDismissed: (id: string) => ids.has(id), dismiss };
}

export type Dismissals = ReturnType<typeof useDismissed>;
