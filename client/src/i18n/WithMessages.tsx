import type { FluentResource } from "@fluent/bundle";
import type { ComponentChildren, ComponentType } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { untilItWorks } from "../gateway/retry";
import { loadParts } from "./catalogue";
import { CatalogueContext, PartSourceContext } from "./context";

interface Props {
  parts: string[];
  /** The children then wait only for the first try. */
  optional?: boolean;
  children: ComponentChildren;
}

/** Adds parts to the catalogue. The children wait for them, and stay mounted from then on. */
function WithMessages({ parts, optional, children }: Props) {
  const outer = useContext(CatalogueContext);
  const source = useContext(PartSourceContext);
  const { language } = outer;
  const wanted = [...new Set(parts)].sort().join();
  const [loaded, setLoaded] = useState<FluentResource[]>();

  useLayoutEffect(() => {
    const goOnWithout = () => optional && setLoaded((before) => before ?? []);
    return untilItWorks(() => loadParts(source, language, wanted.split(",")), setLoaded, goOnWithout);
  }, [source, language, wanted, optional]);

  const catalogue = useMemo(() => outer.with(loaded ?? []), [outer, loaded]);
  return <CatalogueContext.Provider value={catalogue}>{loaded && children}</CatalogueContext.Provider>;
}

/** A screen that needs more parts of the catalogue than every screen has. */
export function withMessages<Own extends object>(parts: string[], Screen: ComponentType<Own>) {
  return (props: Own) => (
    <WithMessages parts={parts}>
      <Screen {...props} />
    </WithMessages>
  );
}

/** Until a rule set's sentences have come, the usual ones stand in for them. */
export function RuleSetMessages({ ruleSets, children }: { ruleSets: string[]; children: ComponentChildren }) {
  return (
    <WithMessages parts={ruleSets.map((name) => `rules-${name}`)} optional>
      {children}
    </WithMessages>
  );
}
