import { useState } from "preact/hooks";
import { useRoom } from "../room/context";
import { recall, remember } from "../widgets/deviceMemory";

const REMEMBERED = 200;

/** The notices that have been closed on this screen, so that a reload does not bring them back. */
export function useDismissed() {
  const { world, viewer } = useRoom();
  // One browser may show several screens, or several games in turn.
  const screen = `dismissed.${viewer.role}.${viewer.player || viewer.country}`;
  const [ids, setIds] = useState(() => recall(screen)?.split("\n") ?? []);

  function dismiss(...read: string[]) {
    const more = [...ids, ...read.map((id) => `${world.game} ${id}`)].slice(-REMEMBERED);
    remember(screen, more.join("\n"));
    setIds(more);
  }

  return { isDismissed: (id: string) => ids.includes(`${world.game} ${id}`), dismiss };
}

export type Dismissals = ReturnType<typeof useDismissed>;
