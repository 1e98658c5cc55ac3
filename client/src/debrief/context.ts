import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** Shows the replay at an event. */
export const JumpContext = createContext<(seq: number) => void>(() => undefined);

export function useJump() {
  return useContext(JumpContext);
}

/** A worksheet goes home with the class, so its charts have no controls and name nobody. */
export const OnWorksheetContext = createContext(false);
