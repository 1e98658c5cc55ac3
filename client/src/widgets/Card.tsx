import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  title: string;
  children: ComponentChildren;
}

export function Card({ title, aside, children }: Props & { aside?: ComponentChildren }) {
  return (
    <section class="card" aria-label={title}>
      <header class="spread">
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** One click further. What is inside exists only while it is open. */
export function Fold({ title, children }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
