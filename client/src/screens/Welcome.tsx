import type { ComponentChildren } from "preact";
import { LanguagePicker } from "../i18n/LanguagePicker";
import { useWords } from "../i18n/translator";

/** The page around the few steps that lead to a seat. */
export function Welcome({ children }: { children: ComponentChildren }) {
  return (
    <main class="page narrow stack">
      <div class="language-corner">
        <LanguagePicker />
      </div>
      <div class="hero">
        <span aria-hidden="true">🌍</span>
        <h1>{useWords().say("ui.title")}</h1>
      </div>
      {children}
    </main>
  );
}
