import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

export interface Tab {
  id: string;
  label: string;
  icon?: ComponentChildren;
  /** How many things there are waiting. */
  badge?: number;
}

interface Props {
  label: string;
  tabs: Tab[];
  current: string;
  onChange: (id: string) => void;
  look?: "tabs" | "chips";
}

export function Tabs({ label, tabs, current, onChange, look = "tabs" }: Props) {
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    // On a phone the strip is wider than the screen. Unlike scrollIntoView, this leaves the page still.
    const button = strip.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (button)
      strip.current?.scrollTo({
        left: button.offsetLeft - (strip.current.clientWidth - button.clientWidth) / 2,
      });
  }, [current]);

  return (
    <nav ref={strip} class={look} aria-label={label}>
      {tabs.map((tab) => (
        <button
          key={tab.id}
          type="button"
          data-tab={tab.id}
          aria-current={tab.id === current}
          onClick={() => onChange(tab.id)}
        >
          {tab.icon && <span aria-hidden="true">{tab.icon}</span>}
          <span>{tab.label}</span>
          {Boolean(tab.badge) && <span class="badge">{tab.badge}</span>}
        </button>
      ))}
    </nav>
  );
}
