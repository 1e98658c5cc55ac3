import { useRef } from "preact/hooks";
import type { News } from "../gen/protos/views_pb";
import { useRoom } from "../room/context";
import { Room } from "../room/room";

export const idOf = ({ ledger, position }: News) => `${ledger} ${position}`;

/**
 * The latest `most` items that `pick` makes something of, oldest first. In a large room the room's own news
 * turns over in seconds, so they are kept here. `before` is the room as it was before the item came.
 */
export function useKeptNews<Item>(
  most: number,
  pick: (news: News, before: Room) => Item | undefined,
): Item[] {
  const room = useRoom();
  const kept = useRef({ room: Room.EMPTY, items: new Map<string, Item>() });
  const { room: before, items } = kept.current;
  if (room !== before) {
    const heard = new Set(before.news);
    for (const news of room.news.filter((item) => !heard.has(item))) {
      const item = pick(news, before);
      if (item !== undefined) items.set(idOf(news), item);
    }
    kept.current = { room, items: new Map([...items].slice(-most)) };
  }
  return [...kept.current.items.values()];
}
