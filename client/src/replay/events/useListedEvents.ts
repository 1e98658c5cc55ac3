import { useContext, useMemo } from "preact/hooks";
import { CatalogueContext } from "../../i18n/context";
import { translatorFor } from "../../i18n/translator";
import type { View } from "../address/pageState";
import type { RecordedGame } from "../recording/recordedGame";
import { filterEvents, searchable, type EventFilter } from "./eventFilter";

/** The events that the list shows and that a step goes through. */
export function useListedEvents(recordedGame: RecordedGame, view: View, filter: EventFilter): number[] {
  const catalogue = useContext(CatalogueContext);
  // Putting a long game into words takes a moment, which only the first letter of a search waits for.
  const textOf = useMemo(() => {
    const { say } = translatorFor(recordedGame.finalRoom, catalogue);
    const texts = new Map<number, string>();
    return (seq: number) => {
      const id = recordedGame.log.sentenceId(seq);
      const text = texts.get(id) ?? searchable(say(recordedGame.log.sentence(seq)));
      texts.set(id, text);
      return text;
    };
  }, [recordedGame, catalogue]);
  return useMemo(
    () => filterEvents(recordedGame.log, view, filter, textOf),
    [recordedGame, view, filter, textOf],
  );
}
