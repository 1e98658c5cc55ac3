import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { JoinScreen } from "./JoinScreen";
import { PlayerScreen } from "./PlayerScreen";

const PHONE_SCREENS: Record<string, ComponentType> = { guest: JoinScreen, player: PlayerScreen };
/** A player's phone never loads these. */
const LARGE_SCREENS: Record<string, () => Promise<{ default: ComponentType }>> = {
  facilitator: () => import("./console"),
  assistant: () => import("./console"),
  table: () => import("./table"),
  projector: () => import("./projector"),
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
