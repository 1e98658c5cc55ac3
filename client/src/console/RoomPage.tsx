import { TakeHome } from "../archive/TakeHome";
import { Invitation } from "../gathering/Invitation";
import { useWords } from "../i18n/translator";
import { PrintDesk } from "../print/PrintDesk";
import { useRoom } from "../room/context";
import { Games } from "../setup/Games";
import { WifiCheck } from "../setup/WifiCheck";
import { Card } from "../widgets/Card";
import { Assistants } from "./access/Assistants";
import { LockButton } from "./LockButton";
import { Control, offerOf } from "./offers";
import { ReopenForm } from "./players/SeatControls";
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
              <Control kind="lockRoom" form={LockButton} />
            </div>
            <div class="spread">
              <p>{say("ui.door.reopen.help")}</p>
              <Control kind="reopenNames" form={ReopenForm} player="" />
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
