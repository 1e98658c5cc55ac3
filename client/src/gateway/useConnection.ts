import { useEffect, useMemo, useState } from "preact/hooks";
import type { Sentence } from "../gen/protos/game_pb";
import { Room } from "../room/room";
import { useWindowEvent } from "../widgets/useWindowEvent";
import { Connection } from "./connection";

interface Watched {
  room: Room | undefined;
  offline: boolean;
  /** Why the key opens nothing. */
  shutOut: Sentence | undefined;
}

/** Watches the room with a key for as long as the component is shown. */
export function useConnection(key: string): Watched & { connection: Connection } {
  const [watched, setWatched] = useState<Watched>({ room: undefined, offline: false, shutOut: undefined });

  const connection = useMemo(() => {
    const url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/ws`;
    return new Connection(url, key, {
      watched: ({ picture, refusal }) =>
        setWatched(({ room }) => ({
          room: picture ? (room ?? Room.EMPTY).with(picture, Date.now()) : room,
          offline: false,
          shutOut: refusal,
        })),
      lost: () => setWatched((before) => ({ ...before, offline: true })),
    });
  }, [key]);

  useEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);

  const wake = () => document.hidden || connection.wake();
  useWindowEvent("visibilitychange", wake);
  useWindowEvent("online", wake);
  useWindowEvent("offline", () => connection.retry());

  return { ...watched, connection };
}
