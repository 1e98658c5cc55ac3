import type { ComponentChildren } from "preact";
import { useWords } from "../i18n/translator";

const STEPS = ["game", "people", "wifi", "print", "rehearse"] as const;
type Name = (typeof STEPS)[number];

export function Step({ name, children }: { name: Name; children: ComponentChildren }) {
  const { say } = useWords();
  return (
    <div class="stack step">
      <h2 id={`step-${name}`} tabIndex={-1}>
        <span class="step-number">{STEPS.indexOf(name) + 1}</span> {say(`ui.step.${name}`)}
      </h2>
      {children}
    </div>
  );
}

/** Buttons and not links, because a console's address holds its key after the `#`. */
export function StepList() {
  const { say } = useWords();

  function turnTo(name: Name) {
    const heading = document.getElementById(`step-${name}`);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  }

  return (
    <nav class="step-list" aria-label={say("ui.steps")}>
      {STEPS.map((name, index) => (
        <button key={name} type="button" onClick={() => turnTo(name)}>
          <span class="step-number">{index + 1}</span> {say(`ui.step.${name}`)}
        </button>
      ))}
    </nav>
  );
}
