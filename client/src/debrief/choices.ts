import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** What can be chosen on a chart: by whom, of which event, for which player or country, and as figures. */
export const CHOICES = ["chart", "by", "shock", "pick", "figures"] as const;

/** What the debrief shows, in the words of its address. What is absent is as the chart opens. */
export type Choices = Partial<Record<(typeof CHOICES)[number], string>>;

/** On a worksheet nothing is chosen. */
export const ChoicesContext = createContext<[Choices, (choices: Choices) => void]>([{}, () => undefined]);

/** It may come from an address, and so be anything. */
export function useChoice(name: keyof Choices): [string, (value: string) => void] {
  const [choices, choose] = useContext(ChoicesContext);
  return [choices[name] ?? "", (value) => choose({ ...choices, [name]: value })];
}
