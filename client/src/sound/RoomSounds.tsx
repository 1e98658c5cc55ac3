import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useRoom } from "../room/context";
import { awaitTouch, muteRoom, play } from "../widgets/sounds";
import { soundsBetween } from "./soundsBetween";

/** Obeys the facilitator's switch on every screen, and sounds what happens where nothing else stages it. */
export function RoomSounds() {
  const room = useRoom();
  const [muted, isTable] = [room.world.muted, room.viewer.role === "table"];
  // Before any effect of the same update can make a sound.
  useLayoutEffect(() => muteRoom(muted), [muted]);
  useEffect(() => (isTable ? awaitTouch() : undefined), [isTable]);
  const last = useRef(room);
  useEffect(() => {
    soundsBetween(last.current, room).forEach(play);
    last.current = room;
  }, [room]);
  return null;
}
