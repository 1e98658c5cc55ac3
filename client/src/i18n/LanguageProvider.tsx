import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { untilItWorks } from "../gateway/retry";
import { useWindowEvent } from "../widgets/useWindowEvent";
import { Catalogue, loadParts, type PartSource } from "./catalogue";
import { CatalogueContext, ChooseLanguageContext, PartSourceContext } from "./context";
import type { Language } from "./languages";
import { keepLanguage, preferredLanguage } from "./languages";

interface Props {
  source: PartSource;
  /** The parts of the catalogue that the whole page needs. Any other comes through `WithMessages`. */
  parts: string[];
  children: ComponentChildren;
}

/** Gives its children a language. They stay mounted when it changes, so nothing typed is lost. */
export function LanguageProvider({ source, parts, children }: Props) {
  const [catalogue, setCatalogue] = useState<Catalogue>();
  const wanted = useRef<Language>(undefined);

  const load = useCallback(
    async (language: Language) => new Catalogue(language, await loadParts(source, language, parts)),
    [source, parts],
  );
  const [preferred, setPreferred] = useState(preferredLanguage);
  useWindowEvent("languagechange", () => setPreferred(preferredLanguage()));
  useLayoutEffect(() => untilItWorks(() => load(preferred), setCatalogue), [load, preferred]);

  const choose = useCallback(
    async (language: Language) => {
      wanted.current = language;
      const loaded = await load(language).catch(() => undefined);
      // A slow answer must not undo a later choice.
      if (loaded && wanted.current === language) {
        keepLanguage(language);
        setCatalogue(loaded);
      }
      return loaded !== undefined;
    },
    [load],
  );

  useLayoutEffect(() => {
    if (catalogue) document.documentElement.lang = catalogue.language;
  }, [catalogue]);

  if (!catalogue) return null;
  return (
    <PartSourceContext.Provider value={source}>
      <ChooseLanguageContext.Provider value={choose}>
        <CatalogueContext.Provider value={catalogue}>{children}</CatalogueContext.Provider>
      </ChooseLanguageContext.Provider>
    </PartSourceContext.Provider>
  );
}
