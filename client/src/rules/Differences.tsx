import type { ComponentChildren } from "preact";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { differencesAt } from "./localRules";

/** What is different at a table, in three lines. The children stand beside the title. */
export function Differences({ country, children }: { country: string; children?: ComponentChildren }) {
  const room = useRoom();
  const translator = useTranslator();
  const lines = differencesAt(country, room, translator);
  if (lines.length === 0) return null;
  const rules = translator.ruleSet(room.country(country)?.rules ?? "");
  return (
    <section class="differences" aria-label={translator.tell("ui.differs")}>
      <header class="spread">
        <h2>{translator.tell("ui.differs.title", { rules })}</h2>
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
