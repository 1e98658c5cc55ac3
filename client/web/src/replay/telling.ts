import { useWords, type Words } from "../words/words";
import type { Told } from "./log";

/** An event's sentence, with whatever the facilitator typed for it. */
export function inWords(sentence: Told, { say, tell }: Words): string {
  const [plain, text] = [tell(sentence), sentence.facts.text];
  return text && !plain.includes(text) ? say("ui.replay.quoting", { sentence: plain, text }) : plain;
}

export function useTelling(): (sentence: Told | undefined) => string {
  const words = useWords();
  return (sentence) => (sentence ? inWords(sentence, words) : "");
}
