import { ActionButton } from "../actions/ActionButton";
import type { ControlProps } from "../actions/offered";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";

export function LockButton({ action }: ControlProps) {
  const { locked } = useRoom().world;
  const { say } = useWords();
  return (
    <ActionButton action={action}>{say(locked ? "ui.do.lockRoom.undo" : "ui.do.lockRoom")}</ActionButton>
  );
}
