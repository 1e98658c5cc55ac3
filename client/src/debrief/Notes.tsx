import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import type { ChartProps } from "./charts/figures";

/** What a reader must know before trusting any of the charts. */
export function Notes({ figures }: ChartProps) {
  const { say } = useWords();
  const country = useRoom().firstCountry;
  const notes = [
    ...(figures.ended ? [] : [say("debrief.unfinished")]),
    ...(figures.unit === 1 ? [] : [say("debrief.steady", { country })]),
  ];
  return notes.length > 0 && <p class="note">{notes.join(" ")}</p>;
}
