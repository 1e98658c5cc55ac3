import { Icon } from "../design/Icon";

/** For whoever stands at the laptop. The room need not read it. */
export function ToolButton({ icon, label, onClick }: { icon: string; label: string; onClick: () => void }) {
  return (
    <button type="button" class="projector-tool" aria-label={label} title={label} onClick={onClick}>
      <Icon path={icon} />
    </button>
  );
}
