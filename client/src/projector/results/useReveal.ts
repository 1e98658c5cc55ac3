import { useState } from "preact/hooks";
import { PLACE_MS, WINNER_MS } from "../../news/podiumTimes";
import { FANFARES } from "../../sound/fanfares";
import { prefersReducedMotion } from "../../widgets/motion";
import { play } from "../../widgets/sounds";
import { useTimeout } from "../../widgets/useTimeout";

/** Whether a rank has been revealed yet. They come one by one from the lowest, once nothing covers the screen. */
export function useReveal(ranks: number[], isCovered: boolean): (rank: number) => boolean {
  const [lowest, setLowest] = useState(() => (prefersReducedMotion() ? 1 : Infinity));
  const next = Math.max(1, ...ranks.filter((rank) => rank < lowest));
  function reveal() {
    setLowest(next);
    play(next === 1 ? FANFARES.winner : FANFARES.place);
  }
  useTimeout(reveal, isCovered || lowest === 1 ? undefined : next === 1 ? WINNER_MS : PLACE_MS, lowest);
  return (rank) => rank >= lowest;
}
