import { useEffect, useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { ApprovalDesk } from "../console/ApprovalDesk";
import { Countries } from "../console/Countries";
import { RunSheet } from "../console/RunSheet";
import { SharedScreens } from "../console/SharedScreens";
import { useReply } from "../gateway/context";
import { Invitation } from "../gathering/Invitation";
import type { ReadPositionResponse } from "../gen/protos/lobby_pb";
import { Requests } from "../passport/Requests";
import { PrintDesk } from "../print/PrintDesk";
import { useRoom } from "../room/context";
import { RosterImport } from "../roster/RosterImport";
import { Seating } from "../roster/Seating";
import { Card, Fold } from "../widgets/Card";
import { useWords } from "../words/words";
import { BoxEditor } from "./BoxEditor";
import { MOST_PLAYERS, type Draft } from "./draft";
import { Games } from "./Games";
import { Rehearsal } from "./Rehearsal";
import { SetUpFile } from "./SetUpFile";
import { SetUpForm } from "./SetUpForm";
import { StartingPosition } from "./StartingPosition";
import { Step, StepList } from "./Steps";
import { lobby, useLookUp } from "./useLobby";
import { WifiCheck } from "./WifiCheck";
import "./setup.css";

const SETTLES_MS = 1_000;

/** The console before the start: its steps from top to bottom, and the start itself always in sight. */
export function Lobby() {
  const room = useRoom();
  const { say } = useWords();
  const choices = useReply("listChoices", {});
  const [edited, setEdited] = useState<Draft>();
  const [typedCount, setTypedCount] = useState<string>();
  const headCount = typedCount ?? String(room.world.players.length || "");
  const seating = room.world.players.map(({ name, home }) => `${name} ${home}`).join();
  const [position, readPosition] = useLookUp(
    lobby.readPosition,
    useSettled(`${seating} ${room.countryIds.join()}`),
  );
  const unsaved = edited !== undefined;

  return (
    <main class="page lobby">
      <div class="stack lobby-side">
        <StepList />
        <Start unsaved={unsaved} position={position} />
        <Invitation />
      </div>
      <div class="stack lobby-steps">
        <ApprovalDesk />
        <Requests actions={room.offered({ place: "request" })} />
        <Games few={3} />
        <Step name="game">
          <Card title={say("ui.setUp.title")}>
            {choices && (
              <SetUpForm {...{ choices, edited, headCount }} onEdit={setEdited} onCount={setTypedCount} />
            )}
            <Fold title={say("ui.box.title")}>
              <BoxEditor />
            </Fold>
            <Fold title={say("ui.setUp.runSheet")}>
              <RunSheet />
            </Fold>
            <SetUpFile unsaved={unsaved} onLoaded={() => setEdited(undefined)} />
          </Card>
        </Step>
        <Step name="people">
          <RosterImport />
          <Seating />
          <Fold title={say("ui.position.title")}>
            {position && <StartingPosition position={position} onChanged={readPosition} />}
          </Fold>
          <Fold title={say("ui.tab.countries")}>
            <Countries />
          </Fold>
        </Step>
        <Step name="wifi">
          <WifiCheck />
          <SharedScreens />
        </Step>
        <Step name="print">
          <PrintDesk />
        </Step>
        <Step name="rehearse">
          <Rehearsal
            headCount={Math.min(Math.abs(parseInt(headCount)) || 0, MOST_PLAYERS)}
            unsaved={unsaved}
          />
        </Step>
      </div>
    </main>
  );
}

/** Checking a position takes the host a while, so it is not done for each of a crowd that joins. */
function useSettled(value: string): string {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), SETTLES_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

function Start({ unsaved, position }: { unsaved: boolean; position: ReadPositionResponse | undefined }) {
  const room = useRoom();
  const { say } = useWords();
  const starts = room.offered({ place: "start" });
  const { players } = room.world;
  const joined = players.filter((player) => player.joined || player.bot).length;
  return (
    <Card
      title={say(players.length ? "ui.start.count" : "ui.start.nobody", { joined, players: players.length })}
    >
      {unsaved ? <p class="note">{say("ui.start.unsaved")}</p> : <Controls actions={starts} stacked />}
      {starts.length === 0 && <p class="faint">{say("ui.start.tooFew")}</p>}
      {position?.script && !position.problem && <p class="faint">{say("ui.position.atStart")}</p>}
      {position?.problem && <p class="warning">{say("ui.position.broken", { problem: position.problem })}</p>}
    </Card>
  );
}
