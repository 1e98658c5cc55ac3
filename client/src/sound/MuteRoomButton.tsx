import { ActionButton } from "../actions/ActionButton";
import type { ControlProps } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";

/** The console's `form` for the command `muteRoom`. */
export function MuteRoomButton({ action }: ControlProps) {
  const { muted } = useRoom().world;
  const { tell } = useTranslator();
  return (
    <ActionButton action={action}>{tell(muted ? "ui.do.muteRoom.undo" : "ui.do.muteRoom")}</ActionButton>
  );
}
