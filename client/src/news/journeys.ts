import type { News } from "../gen/protos/views_pb";

export interface Journey {
  news: News;
  player: string;
  from: string;
  to: string;
}

/** The crossing of a border that an item of news tells of, without the reason for it. */
export function journeyIn(news: News): Journey | undefined {
  if (!news.sentence?.key.startsWith("event.Arrived")) return undefined;
  const { player = "", from_country: from } = news.sentence.facts;
  return from && from !== news.ledger ? { news, player, from, to: news.ledger } : undefined;
}
