import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Flag } from "../design/Flag";

interface Props {
  title: string;
  children: ComponentChildren;
}

interface CardProps extends Props {
  aside?: ComponentChildren;
  /** Its flag stands before the title. */
  country?: string;
}

export function Card({ title, aside, country, children }: CardProps) {
  return (
    <section class="card" aria-label={title}>
      <header class="spread">
        <h2>
          {country && <Flag country={country} />} {title}
        </h2>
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
