import { useContext, useMemo } from "preact/hooks";
import { CatalogueContext } from "../i18n/context";
import { wordsFor } from "../i18n/translator";
import type { View } from "./address";
import type { Film } from "./film";
import { searchable, sift, type Sieve } from "./sifting";

/** The events that the list shows and that a step goes through. */
export function useListed(film: Film, view: View, sieve: Sieve): number[] {
  const catalogue = useContext(CatalogueContext);
  // Putting a long game into words takes a moment, which only the first letter of a search waits for.
  const textOf = useMemo(() => {
    const { tell } = wordsFor(film.cast, catalogue);
    const texts = new Map<number, string>();
    return (seq: number) => {
      const id = film.log.sentenceId(seq);
      const text = texts.get(id) ?? searchable(tell(film.log.sentence(seq)));
      texts.set(id, text);
      return text;
    };
  }, [film, catalogue]);
  return useMemo(() => sift(film.log, view, sieve, textOf), [film, view, sieve, textOf]);
}
