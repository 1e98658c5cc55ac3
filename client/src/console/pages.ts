import { createContext } from "preact";
import { useContext } from "preact/hooks";

export const TABS = [
  "tables",
  "people",
  "economy",
  "market",
  "notes",
  "cues",
  "polls",
  "room",
  "news",
  "standings",
  "present",
  "credit",
] as const;

/** What the console shows under the things that need attention. */
export type Page =
  | { id: (typeof TABS)[number] | "attention" | "requests" }
  | { id: "table"; country: string }
  | { id: "player"; player: string };

export const GoToPageContext = createContext<(page: Page) => void>(() => undefined);

export function useGoToPage(): (page: Page) => void {
  return useContext(GoToPageContext);
}
