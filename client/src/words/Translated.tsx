import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Catalogue } from "./catalogue";
import { CatalogueContext, ChooseLanguageContext } from "./context";
import type { Language } from "./languages";
import { keepLanguage } from "./preference";

interface Props {
  first: Catalogue;
  /** Gives nothing if that language cannot be had. */
  load: (language: Language) => Promise<Catalogue | undefined>;
  children: ComponentChildren;
}

/** Gives its children a language. They stay mounted when it changes, so nothing typed is lost. */
export function Translated({ first, load, children }: Props) {
  const [catalogue, setCatalogue] = useState(first);
  const wanted = useRef(first.language);

  const choose = useCallback(
    async (language: Language) => {
      wanted.current = language;
      const fetched = await load(language);
      // A slow answer must not undo a later choice.
      if (fetched && wanted.current === language) {
        keepLanguage(language);
        setCatalogue(fetched);
      }
      return fetched !== undefined;
    },
    [load],
  );

  useLayoutEffect(() => {
    document.documentElement.lang = catalogue.language;
  }, [catalogue]);

  return (
    <ChooseLanguageContext.Provider value={choose}>
      <CatalogueContext.Provider value={catalogue}>{children}</CatalogueContext.Provider>
    </ChooseLanguageContext.Provider>
  );
}
