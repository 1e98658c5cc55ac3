import type { News } from "../gen/protos/views_pb";
import { WORLD } from "../room/room";

/** One correction or undo by the facilitator. */
export interface Correction {
  id: string;
  /** The table to be told. */
  country: string;
  /** What was done. */
  news: [News, ...News[]];
  reason: string;
}

const REASON = "event.ReasonGiven";

export function tellsOfCorrection({ sentence }: News): boolean {
  const key = sentence?.key ?? "";
  return key.endsWith(".correction") || [REASON, "event.Undone", "event.StampsSet"].includes(key);
}

/** Puts each commit's news together with its reason. A reason for which nothing changed is left out. */
export function correctionsIn(news: News[]): Correction[] {
  const commits = new Map<string, News[]>();
  for (const item of news) {
    const id = `${item.ledger} ${item.commit}`;
    commits.set(id, [...(commits.get(id) ?? []), item]);
  }
  return [...commits].flatMap(([id, items]) => {
    const given = items.find(({ sentence }) => sentence?.key === REASON);
    const [first, ...rest] = items.filter((item) => item !== given);
    if (!first) return [];
    const country = first.ledger === WORLD ? (first.sentence?.facts.country ?? "") : first.ledger;
    return [{ id, country, news: [first, ...rest], reason: given?.sentence?.facts.text ?? "" }];
  });
}
