import { useLayoutEffect } from "preact/hooks";
import { muteRoom } from "../widgets/sounds";

/** It runs before any effect of the same update can make a sound. */
export function useRoomMuting(muted: boolean): void {
  useLayoutEffect(() => muteRoom(muted), [muted]);
}
