import type { News } from "../gen/protos/views_pb";

export function concerns({ sentence }: News, player: string): boolean {
  return Object.values(sentence?.facts ?? {}).some((fact) => fact.split(",").includes(player));
}

export const isThrow = ({ sentence }: News) => Boolean(sentence?.facts.dice);
