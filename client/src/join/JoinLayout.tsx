import type { ComponentChildren } from "preact";
import { LanguagePicker } from "../i18n/LanguagePicker";
import { useTranslator } from "../i18n/translator";

/** The page around the few steps that lead to a seat. */
export function JoinLayout({ children }: { children: ComponentChildren }) {
  return (
    <main class="page narrow stack">
      <LanguagePicker />
      <div class="hero">
        <span aria-hidden="true">🌍</span>
        <h1>{useTranslator().tell("ui.title")}</h1>
      </div>
      {children}
    </main>
  );
}
