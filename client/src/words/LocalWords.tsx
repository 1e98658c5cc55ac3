import { createContext, type ComponentChildren } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { Sentences } from "./catalogue";
import { CatalogueContext } from "./context";
import type { Language } from "./languages";
import { fetchLocalPart, type LocalSource } from "./localParts";

const RETRY_MS = 3_000;

export const LocalSourceContext = createContext(fetchLocalPart);

interface Props {
  ruleSets: string[];
  children: ComponentChildren;
}

/** Adds the sentences of some rule sets. The children wait for the first try, and stay mounted from then on. */
export function LocalWords({ ruleSets, children }: Props) {
  const outer = useContext(CatalogueContext);
  const source = useContext(LocalSourceContext);
  const { language } = outer;
  const wanted = [...new Set(ruleSets)].sort().join();
  const [local, setLocal] = useState<Sentences>();

  useEffect(() => {
    let isWanted = true;
    let retry: number | undefined;
    async function load() {
      const sentences = await gather(source, wanted.split(","), language);
      if (!isWanted) return;
      setLocal((before) => sentences ?? before ?? {});
      if (!sentences) retry = window.setTimeout(() => void load(), RETRY_MS);
    }
    void load();
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [source, wanted, language]);

  const catalogue = useMemo(() => outer.with(local ?? {}), [outer, local]);
  return <CatalogueContext.Provider value={catalogue}>{local && children}</CatalogueContext.Provider>;
}

/** In English where a rule set has no translation. Nothing if the host cannot be reached. */
async function gather(source: LocalSource, ruleSets: string[], language: Language) {
  async function partOf(rules: string) {
    const translated = await source(rules, language);
    return Object.keys(translated).length > 0 ? translated : source(rules, "en");
  }
  try {
    return Object.assign({}, ...(await Promise.all(ruleSets.map(partOf)))) as Sentences;
  } catch {
    return undefined;
  }
}
