import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../widgets/Button";
import { useWords } from "../words/words";
import type { Whose } from "./statement/AskedStatement";

/** A statement, for a game that has ended or is paused. It is all of the debrief that a phone starts with. */
export function LazyStatement(whose: Whose) {
  const { say } = useWords();
  const [loaded, setLoaded] = useState<{ default?: ComponentType<Whose> }>();
  useEffect(() => void import("./statement/AskedStatement").then(setLoaded, () => setLoaded({})), []);

  if (!loaded) return null;
  if (loaded.default) return <loaded.default {...whose} />;
  // A browser remembers a failed import, so only a new page can try again.
  return <Button onClick={() => location.reload()}>{say("ui.noAnswer")}</Button>;
}
