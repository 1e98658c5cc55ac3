import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { useReply } from "../gateway/context";
import { Requests } from "../passport/Requests";
import { useRoom } from "../room/context";
import { Card, Fold } from "../widgets/Card";
import { useWords } from "../words/words";
import { ApprovalDesk } from "../console/ApprovalDesk";
import { Countries } from "../console/Countries";
import type { Draft } from "./draft";
import { Invitation } from "../gathering/Invitation";
import { People } from "../console/People";
import { SetUpForm } from "./SetUpForm";
import { SharedScreens } from "../console/SharedScreens";

/** The console before the start. */
export function Lobby() {
  const room = useRoom();
  const { say } = useWords();
  const choices = useReply("listChoices", {});
  const [edited, setEdited] = useState<Draft>();
  const starts = room.offered({ place: "start" });
  const { players } = room.world;
  const joined = players.filter((player) => player.joined || player.bot).length;

  return (
    <main class="page columns">
      <div class="stack pinned">
        <Invitation />
        <Card title={say("ui.start.count", { joined, players: players.length })}>
          {edited ? <p class="note">{say("ui.start.unsaved")}</p> : <Controls actions={starts} stacked />}
          {starts.length === 0 && <p class="faint">{say("ui.start.tooFew")}</p>}
        </Card>
      </div>
      <div class="stack">
        <ApprovalDesk />
        <Requests actions={room.offered({ place: "request" })} />
        <Card title={say("ui.setUp.title")}>
          {choices && <SetUpForm choices={choices} edited={edited} onEdit={setEdited} />}
        </Card>
        <SharedScreens />
        <People />
        <Fold title={say("ui.tab.countries")}>
          <Countries />
        </Fold>
      </div>
    </main>
  );
}
