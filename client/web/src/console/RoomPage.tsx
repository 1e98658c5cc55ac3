import { ActionButton } from "../actions/ActionButton";
import type { ControlProps } from "../actions/offered";
import { TakeHome } from "../archive/TakeHome";
import { Invitation } from "../gathering/Invitation";
import { PrintDesk } from "../print/PrintDesk";
import { useRoom } from "../room/context";
import { Games } from "../setup/Games";
import { WifiCheck } from "../setup/WifiCheck";
import { Card } from "../widgets/Card";
import { useWords } from "../words/words";
import { Control } from "./offers";
import { SharedScreens } from "./SharedScreens";

/** How people and screens get in, and back in. */
export function RoomPage() {
  const { locked } = useRoom().world;
  const { say } = useWords();
  return (
    <div class="columns">
      <Invitation />
      <div class="stack">
        <Card title={say("ui.door.title")}>
          <div class="spread">
            <p>{say(locked ? "ui.door.locked" : "ui.door.open")}</p>
            <Control kind="lockRoom" />
          </div>
          <div class="spread">
            <p>{say("ui.door.reopen.help")}</p>
            <Control kind="reopenNames" player="" />
          </div>
        </Card>
        <SharedScreens />
        <WifiCheck />
        <PrintDesk />
        <TakeHome game="" />
        <Games />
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
