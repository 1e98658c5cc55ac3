import { useEffect } from "preact/hooks";
import { useRoom } from "../room/context";
import { lazily } from "../widgets/lazily";
import { chime } from "../widgets/sounds";
import { useLatest } from "../widgets/useLatest";
import { useTimeout } from "../widgets/useTimeout";
import { openPolls } from "./openPolls";

const PhonePolls = lazily(() => import("./PhonePolls"));

/** A player's open questions. A phone fetches the means to answer only when there is one. */
export function LazyPolls({ player }: { player: string }) {
  return openPolls(useRoom(), player).length > 0 ? <PhonePolls player={player} /> : null;
}

const SEEN_MS = 2000;

/** Calls the player and `onAsked` for each new question, and `onAnswered` once they have seen their answer go in. */
export function useNewPoll(player: string, onAsked: () => void, onAnswered: () => void): void {
  const waiting = openPolls(useRoom(), player).find(({ action }) => !action.answered)?.poll.id;
  const latest = useLatest(onAsked);
  useEffect(() => {
    if (!waiting) return;
    chime();
    latest.current();
  }, [latest, waiting]);
  useTimeout(onAnswered, waiting ? undefined : SEEN_MS);
}
