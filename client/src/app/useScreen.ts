import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { JoinScreen } from "../join/JoinScreen";
import { PlayerScreen } from "../player/PlayerScreen";

const PHONE_SCREENS: Record<string, ComponentType> = { guest: JoinScreen, player: PlayerScreen };
/** A player's phone never loads these. */
const LARGE_SCREENS: Record<string, () => Promise<{ default: ComponentType }>> = {
  facilitator: () => import("./lazy/console"),
  assistant: () => import("./lazy/console"),
  table: () => import("./lazy/table"),
  projector: () => import("./lazy/projector"),
};
const RELOAD_AFTER_MS = 2_000;

/** The screen for a role, once its code is here. */
export function useScreen(role = ""): ComponentType | undefined {
  const [screens, setScreens] = useState(PHONE_SCREENS);

  useEffect(() => {
    LARGE_SCREENS[role]?.().then(
      ({ default: Screen }) => setScreens({ ...PHONE_SCREENS, [role]: Screen }),
      // A browser remembers a failed import, so only a new page can try again.
      () => setTimeout(() => location.reload(), RELOAD_AFTER_MS),
    );
  }, [role]);

  return screens[role];
}
