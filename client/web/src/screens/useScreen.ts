import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { JoinScreen } from "./JoinScreen";
import { PlayerScreen } from "./PlayerScreen";

const PHONE_SCREENS: Record<string, ComponentType> = { guest: JoinScreen, player: PlayerScreen };
const RELOAD_AFTER_MS = 2_000;

/** The screen for a role, once its code is here. */
export function useScreen(role: string | undefined): ComponentType | undefined {
  const [screens, setScreens] = useState(PHONE_SCREENS);
  const isMissing = role !== undefined && !(role in PHONE_SCREENS);

  useEffect(() => {
    if (!isMissing) return;
    import("./largeScreens").then(
      ({ LARGE_SCREENS }) => setScreens({ ...PHONE_SCREENS, ...LARGE_SCREENS }),
      // A browser remembers a failed import, so only a new page can try again.
      () => setTimeout(() => location.reload(), RELOAD_AFTER_MS),
    );
  }, [isMissing]);

  return role === undefined ? undefined : screens[role];
}
