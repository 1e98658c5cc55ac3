import { ActionButton } from "../actions/ActionButton";
import type { ControlProps } from "../actions/offered";
import { TakeHome } from "../archive/TakeHome";
import { Invitation } from "../gathering/Invitation";
import { PrintDesk } from "../print/PrintDesk";
import { useRoom } from "../room/context";
import { Games } from "../setup/Games";
import { WifiCheck } from "../setup/WifiCheck";
import { Card } from "../widgets/Card";
import { useWords } from "../i18n/translator";
import { Assistants } from "./access/Assistants";
import { Control, offerOf } from "./offers";
import { SharedScreens } from "./SharedScreens";

/** How people and screens get in, and back in. */
export function RoomPage() {
  const room = useRoom();
  const { world, isFacilitator } = room;
  const { say } = useWords();
  const door = world.locked ? "locked" : world.closed ? "closed" : "open";
  return (
    <div class="columns">
      <Invitation />
      <div class="stack">
        {offerOf(room, "lockRoom") && (
          <Card title={say("ui.door.title")}>
            <div class="spread">
              <p>{say(`ui.door.${door}`)}</p>
              <Control kind="lockRoom" />
            </div>
            <div class="spread">
              <p>{say("ui.door.reopen.help")}</p>
              <Control kind="reopenNames" player="" />
            </div>
          </Card>
        )}
        {isFacilitator && (
          <>
            <SharedScreens />
            <Assistants />
            <WifiCheck />
            <PrintDesk />
            <TakeHome game="" />
            <Games />
          </>
        )}
      </div>
    </div>
  );
}

export function LockButton({ action }: ControlProps) {
  const { locked } = useRoom().world;
  const { say } = useWords();
  return (
    <ActionButton action={action}>{say(locked ? "ui.do.lockRoom.undo" : "ui.do.lockRoom")}</ActionButton>
  );
}
