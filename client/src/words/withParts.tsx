import type { ComponentType } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { Sentences } from "./catalogue";
import { CatalogueContext } from "./context";
import { fetchParts } from "./fetchCatalogue";

/** Gives a screen further parts of the catalogue: in English at once, and translated when that has come. */
export function withParts<Props extends object>(
  parts: Record<string, Sentences>,
  Screen: ComponentType<Props>,
): ComponentType<Props> {
  const english = Object.assign({}, ...Object.values(parts)) as Sentences;

  return function WithParts(props: Props) {
    const outer = useContext(CatalogueContext);
    const { language } = outer;
    const [translated, setTranslated] = useState<Sentences | undefined>(language === "en" ? {} : undefined);

    useEffect(() => {
      let isWanted = true;
      void fetchParts(language, Object.keys(parts)).then(
        (fetched = {}) => isWanted && setTranslated(fetched),
      );
      return () => void (isWanted = false);
    }, [language]);

    const catalogue = useMemo(() => outer.with({ ...english, ...translated }), [outer, translated]);
    return (
      <CatalogueContext.Provider value={catalogue}>
        {translated && <Screen {...props} />}
      </CatalogueContext.Provider>
    );
  };
}
