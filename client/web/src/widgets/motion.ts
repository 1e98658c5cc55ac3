/** For what a script moves. `styles/base.css` stills everything else. */
export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
