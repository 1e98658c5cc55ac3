import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Room } from "./room";

export const RoomContext = createContext(Room.EMPTY);

export function useRoom(): Room {
  return useContext(RoomContext);
}

/** For what goes on after its component has gone. */
export const LatestRoomContext = createContext({ current: Room.EMPTY });
