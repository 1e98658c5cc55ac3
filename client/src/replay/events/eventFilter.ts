import { Weight } from "../../gen/protos/replay_pb";
import type { View } from "../address/pageState";
import type { Log, Told } from "../recording/log";
import { isAbout, type Topic } from "./topics";

export interface EventFilter {
  search: string;
  topic: Topic | "";
  bookkeeping: boolean;
}

export const DEFAULT_FILTER: EventFilter = { search: "", topic: "", bookkeeping: false };

/** What concerns everybody stays in sight whatever the view. */
const FOR_ALL = /^event\.(GameStarted|ClosingBegun|GameEnded|Bookmarked|RatesChanged)\b/;

/** The events to list. `textOf` gives an event's sentence as `searchable` makes it. */
export function filterEvents(
  log: Log,
  view: View,
  filter: EventFilter,
  textOf: (seq: number) => string,
): number[] {
  const looksAt = view.player || view.table;
  const onTopic = filter.topic && isAbout(filter.topic);
  const wanted = searchable(filter.search).split(" ").filter(Boolean);
  const passes = (seq: number) =>
    (!onTopic || onTopic(log.key(seq))) &&
    (!looksAt || FOR_ALL.test(log.key(seq)) || names(log.sentence(seq), looksAt)) &&
    wanted.every((word) => textOf(seq).includes(word));

  const verdicts = new Map<number, boolean>();
  return log.where((seq) => {
    if (!filter.bookkeeping && log.weight(seq) === Weight.BOOKKEEPING) return false;
    const id = log.sentenceId(seq);
    const verdict = verdicts.get(id) ?? passes(seq);
    verdicts.set(id, verdict);
    return verdict;
  });
}

/** So that "zoe 1400" finds "Zoë pays $1,400". */
export function searchable(text: string): string {
  return text
    .replace(/(\d)[,.\u00a0\u202f](?=\d{3})/g, "$1")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/\s+/g, " ")
    .toLowerCase();
}

function names({ facts }: Told, id: string): boolean {
  return Object.values(facts).some((fact) => fact.includes(id) && fact.split(",").includes(id));
}
