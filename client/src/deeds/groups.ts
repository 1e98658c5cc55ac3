import type { Square } from "../gen/protos/game_pb";
import type { DeedView } from "../gen/protos/views_pb";
import type { Room } from "../room/room";

/** The squares of a deed's group, each with its owner or "" for the bank. */
export function groupOf(room: Room, country: string, number: number): { square: number; owner: string }[] {
  const { squares } = room.edition(country);
  const { deeds } = room.board(country);
  const wanted = squares[number]?.group;
  return squares.flatMap(({ group }, square) =>
    wanted && group === wanted
      ? [{ square, owner: deeds.find((deed) => deed.square === square)?.owner ?? "" }]
      : [],
  );
}

/** How many deeds a square's group has, and how many of them a player holds. */
export function heldOfGroup(player: string, country: string, number: number, room: Room) {
  const group = groupOf(room, country, number);
  return { held: group.filter(({ owner }) => owner === player).length, count: group.length };
}

/** One country's deeds by group: the streets in the order of the board, and then the others. */
export function byGroup<Deed extends Pick<DeedView, "square">>(
  deeds: Deed[],
  squares: Pick<Square, "kind" | "group">[],
): Deed[][] {
  const streets = squares.filter(({ kind }) => kind === "street");
  const inOrder = [...deeds].sort((one, other) => one.square - other.square);
  return [...new Set([...streets, ...squares].map(({ group }) => group))]
    .map((group) => inOrder.filter(({ square }) => squares[square]?.group === group))
    .filter((group) => group.length > 0);
}
