import { createContext } from "preact";

/** True where an update follows a jump in time, so that nothing should be seen moving. */
export const NoMotion = createContext(false);

/** For what a script moves. `styles/base.css` stops every other animation. */
export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
