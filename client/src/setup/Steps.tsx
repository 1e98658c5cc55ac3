import type { ComponentChildren } from "preact";
import { useTranslator } from "../i18n/translator";

const STEPS = ["lesson", "game", "people", "wifi", "print", "rehearse"] as const;
type Name = (typeof STEPS)[number];

export function Step({ name, children }: { name: Name; children: ComponentChildren }) {
  const { tell } = useTranslator();
  return (
    <div class="stack step">
      <h2 id={`step-${name}`} tabIndex={-1}>
        <span class="step-number">{STEPS.indexOf(name) + 1}</span> {tell(`ui.step.${name}`)}
      </h2>
      {children}
    </div>
  );
}

/** Buttons and not links, because a console's address holds its key after the `#`. */
export function StepList() {
  const { tell } = useTranslator();

  function goTo(name: Name) {
    const heading = document.getElementById(`step-${name}`);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  }

  return (
    <nav class="step-list" aria-label={tell("ui.steps")}>
      {STEPS.map((name, index) => (
        <button key={name} type="button" onClick={() => goTo(name)}>
          <span class="step-number">{index + 1}</span> {tell(`ui.step.${name}`)}
        </button>
      ))}
    </nav>
  );
}
