import type { ComponentChildren } from "preact";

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
  return (
    <nav class={look} aria-label={label}>
      {tabs.map((tab) => (
        <button key={tab.id} type="button" aria-current={tab.id === current} onClick={() => onChange(tab.id)}>
          {tab.icon && <span aria-hidden="true">{tab.icon}</span>}
          <span>{tab.label}</span>
          {Boolean(tab.badge) && <span class="badge">{tab.badge}</span>}
        </button>
      ))}
    </nav>
  );
}
