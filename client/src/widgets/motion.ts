import { createContext } from "preact";

/** True where a picture follows a jump in time, so that nothing should be seen moving. */
export const Still = createContext(false);

/** For what a script moves. `styles/base.css` stills everything else. */
export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
