import { breadthOf } from "../widgets/letters";

/** In letters. A name is set smaller, rather than broken, when a word of it is too long for its place. */
export function longestWord(name: string): string {
  return String(Math.max(...name.split(/[ -]/).map(breadthOf)));
}
