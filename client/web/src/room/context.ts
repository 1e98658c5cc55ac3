import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Room } from "./room";

export const RoomContext = createContext(Room.EMPTY);

export function useRoom(): Room {
  return useContext(RoomContext);
}
