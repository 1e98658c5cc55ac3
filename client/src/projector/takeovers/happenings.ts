import { useState } from "preact/hooks";
import { isRunOn } from "../../market/currencies";
import { idOf } from "../../news/useKeptNews";
import { useRoom } from "../../room/context";
import { WORLD } from "../../room/room";
import type { Headline } from "../headlines";
import { FINAL_SECONDS, type Happening } from "./queue";

export interface Occasion extends Happening {
  country: string;
  headline?: Headline;
}

/** A screen that is opened or reloaded tells nothing older. */
const FRESH_MS = 8000;

/** All that may take over the screen, at the moment `now` of this device's clock. */
export function useHappenings(headlines: Headline[], now: number): Occasion[] {
  const room = useRoom();
  const { phase, paused, nations, clock, market } = room.world;
  const gameMs = room.gameMs(WORLD, now);
  const [opened] = useState({ gameMs: Number(clock?.gameMs ?? 0), phase });
  if (phase === "closing" || phase === "ended")
    return opened.phase === "ended" ? [] : [{ id: "bell", kind: "bell", country: "" }];

  // In a pause, a countdown's last seconds would keep the screen for good.
  const until = (ms: bigint) => Math.max((Number(ms) - gameMs) / 1000, paused ? FINAL_SECONDS + 1 : 0);
  const occasions: Occasion[] = headlines.flatMap((headline) => {
    const { news, takeover, facts } = headline;
    const isFresh = Number(news.gameMs) > opened.gameMs - FRESH_MS;
    return takeover && isFresh
      ? { id: idOf(news), kind: takeover, country: String(facts.country), headline }
      : [];
  });
  for (const { country, revaluation, ballot } of nations) {
    if (revaluation) {
      const { dueMs } = revaluation;
      occasions.push({ id: `${country} ${dueMs}`, kind: "countdown", country, secondsLeft: until(dueMs) });
    }
    if (ballot) {
      const { id, yes, no, pleas, deadlineMs } = ballot;
      const revision = [yes.length, no.length, pleas.at(-1)?.nextMs].join();
      occasions.push({
        id: `ballot ${id}`,
        kind: "tally",
        country,
        secondsLeft: until(deadlineMs),
        revision,
      });
    }
  }
  for (const { country } of market?.currencies.filter(isRunOn) ?? []) {
    const { fixings = 0, nextFixingMs = 0n } = market ?? {};
    occasions.push({
      id: `run ${country} ${fixings}`,
      kind: "run",
      country,
      secondsLeft: until(nextFixingMs),
    });
  }
  return occasions.sort((one, other) => (one.secondsLeft ?? 0) - (other.secondsLeft ?? 0));
}
