import { ActionButton } from "../../actions/ActionButton";
import type { ControlProps } from "../../actions/offered";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";

export function LockButton({ action }: ControlProps) {
  const { locked } = useRoom().world;
  const { tell } = useTranslator();
  return (
    <ActionButton action={action}>{tell(locked ? "ui.do.lockRoom.undo" : "ui.do.lockRoom")}</ActionButton>
  );
}
