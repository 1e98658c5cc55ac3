import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import type { ChartProps } from "./charts/figures";

/** What a reader must know before trusting any of the charts. */
export function Caveats({ figures }: ChartProps) {
  const { tell } = useTranslator();
  const country = useRoom().firstCountry;
  const notes = [
    ...(figures.ended ? [] : [tell("debrief.unfinished")]),
    ...(figures.unit === 1 ? [] : [tell("debrief.steady", { country })]),
  ];
  return notes.length > 0 && <p class="note">{notes.join(" ")}</p>;
}
