import type { ComponentChildren } from "preact";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { differencesAt } from "./localRules";

/** What is different at a table, in three lines. The children stand beside the title. */
export function Differences({ country, children }: { country: string; children?: ComponentChildren }) {
  const room = useRoom();
  const words = useWords();
  const lines = differencesAt(country, room, words);
  if (lines.length === 0) return null;
  const rules = words.ruleSet(room.country(country)?.rules ?? "");
  return (
    <section class="differences" aria-label={words.say("ui.differs")}>
      <header class="spread">
        <h2>{words.say("ui.differs.title", { rules })}</h2>
        {children}
      </header>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
