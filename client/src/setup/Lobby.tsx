import { useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { Assistants } from "../console/access/Assistants";
import { LockButton } from "../console/access/LockButton";
import { ScreenLinks } from "../console/access/ScreenLinks";
import { WaitingPlayers } from "../console/access/WaitingPlayers";
import { ApprovalQueue } from "../console/approvals/ApprovalQueue";
import { CommandControl } from "../console/CommandControl";
import { Countries } from "../console/countries/Countries";
import { LazyMarketPage } from "../console/market/LazyMarketPage";
import { RunSheet } from "../console/cues/RunSheet";
import { DuePolls } from "../console/polls/DuePolls";
import { PollsPage } from "../console/polls/PollsPage";
import { CurrentTitle } from "../courses/CurrentTitle";
import { useReply } from "../gateway/context";
import { useHttpQuery } from "../gateway/httpHooks";
import type { ReadPositionResponse } from "../gen/protos/lobby_pb";
import { useTranslator } from "../i18n/translator";
import { RuleSetMessages } from "../i18n/WithMessages";
import { Invitation } from "../lobby/Invitation";
import { Requests } from "../passport/Requests";
import { Handouts } from "../print/Handouts";
import { useRoom } from "../room/context";
import { RosterImport } from "../roster/RosterImport";
import { Seating } from "../roster/Seating";
import { Card, Fold } from "../widgets/Card";
import { useTimeout } from "../widgets/useTimeout";
import { BoxEditor } from "./BoxEditor";
import { LessonChoice } from "./lessons/LessonChoice";
import { lobby } from "./lobbyApi";
import { Rehearsal } from "./Rehearsal";
import "./setup.css";
import { SetUpForm } from "./SetUpForm";
import { StartButton } from "./StartButton";
import { StartingPosition } from "./StartingPosition";
import { Step, StepList } from "./Steps";
import { StoredGames } from "./StoredGames";
import { OwnBoardFile, SetUpFile } from "./TomlFiles";
import { useUnsaved, type Unsaved } from "./useUnsaved";
import { WifiCheck } from "./WifiCheck";

const SETTLES_MS = 1_000;

/** The console before the start: its steps from top to bottom, and the start itself always in sight. */
export function Lobby() {
  return <LobbyOfGame key={useRoom().world.game} />;
}

function LobbyOfGame() {
  const room = useRoom();
  const { tell } = useTranslator();
  // A file may bring an edition of its own, or a new version of one.
  const [filesLoaded, setFilesLoaded] = useState(0);
  const choices = useReply("listChoices", {}, `${filesLoaded} ${room.countryIds.join()}`);
  const [typed, type] = useUnsaved(room.world.game);
  const seating = room.world.players.map(({ name, home }) => `${name} ${home}`).join();
  const [position, readPosition, isHosted] = useHttpQuery(
    lobby.readPosition,
    useSettled(`${seating} ${room.countryIds.join()}`),
  );
  const unsaved = typed.game !== undefined;
  const behind = unsaved && <p class="note">{tell("ui.setUp.behind")}</p>;

  function noteFile() {
    type({ game: undefined });
    setFilesLoaded((count) => count + 1);
    readPosition();
  }

  return (
    <main class="page lobby">
      <div class="stack lobby-side">
        <StepList />
        <Start typed={typed} position={position} />
        <Invitation />
        <CommandControl kind="lockRoom" form={LockButton} />
      </div>
      <div class="stack lobby-steps">
        <WaitingPlayers />
        <ApprovalQueue />
        <DuePolls when="before" />
        <Requests actions={room.offered({ place: "request" })} />
        <StoredGames few={3} />
        <Step name="lesson">
          <LessonChoice version={filesLoaded} unsaved={unsaved} onChosen={noteFile} />
        </Step>
        <Step name="game">
          <Card title={tell("ui.setUp.title")}>
            <CurrentTitle />
            {choices && (
              <RuleSetMessages ruleSets={choices.ruleSets}>
                <SetUpForm choices={choices} edited={typed.game} onEdit={(game) => type({ game })} />
              </RuleSetMessages>
            )}
            {isHosted && (
              <Fold title={tell("ui.box.title")}>
                {behind}
                <BoxEditor edits={typed.boxes ?? {}} onEdit={(boxes) => type({ boxes })} />
              </Fold>
            )}
            {isHosted && (
              <Fold title={tell("ui.ownBoard.title")}>{behind || <OwnBoardFile onLoaded={noteFile} />}</Fold>
            )}
            {room.world.market && (
              <Fold title={tell("ui.setUp.regimes")}>{behind || <LazyMarketPage />}</Fold>
            )}
            <Fold title={tell("ui.setUp.runSheet")}>
              <RunSheet />
            </Fold>
            <Fold title={tell("ui.page.polls")}>
              <PollsPage />
            </Fold>
            {isHosted && <SetUpFile unsaved={unsaved} onLoaded={noteFile} />}
          </Card>
        </Step>
        <Step name="people">
          {behind}
          <RosterImport pasted={typed.names ?? ""} onPaste={(names) => type({ names })} />
          <Seating />
          {isHosted && (
            <Fold title={tell("ui.position.title")}>
              {position && (
                <StartingPosition
                  position={position}
                  typed={typed.script}
                  onType={(script) => type({ script })}
                  onChanged={readPosition}
                />
              )}
            </Fold>
          )}
          <Fold title={tell("ui.tab.countries")}>
            <Countries />
          </Fold>
        </Step>
        <Step name="wifi">
          {isHosted && <WifiCheck />}
          <ScreenLinks />
          <Assistants />
        </Step>
        <Step name="print">
          {behind}
          <Handouts />
        </Step>
        <Step name="rehearse">
          {isHosted ? (
            <Rehearsal headCount={room.settings.headCount ?? room.playing.length} unsaved={unsaved} />
          ) : (
            <p class="faint">{tell("refusal.not_served")}</p>
          )}
        </Step>
      </div>
    </main>
  );
}

/** Checking a position takes the host a while, so it is not done for each of a crowd that joins. */
function useSettled(value: string): string {
  const [settled, setSettled] = useState(value);
  useTimeout(() => setSettled(value), SETTLES_MS, value);
  return settled;
}

function Start({ typed, position }: { typed: Unsaved; position: ReadPositionResponse | undefined }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const starts = room.offered({ kind: "start" });
  const players = room.playing;
  const joined = players.filter((player) => player.joined || player.bot).length;
  const forgotten = [
    room.countryIds.some((id) => typed.boxes?.[id]) && tell("ui.box.title"),
    typed.names?.trim() && tell("roster.title"),
    typed.script?.trim() && tell("ui.position.script"),
  ].filter(Boolean);
  return (
    <Card
      title={tell(players.length ? "ui.start.count" : "ui.start.nobody", { joined, players: players.length })}
    >
      {forgotten.length > 0 && (
        <p class="note">{tell("ui.start.forgotten", { parts: forgotten.join(", ") })}</p>
      )}
      {typed.game ? (
        <p class="note">{tell("ui.start.unsaved")}</p>
      ) : (
        <Controls actions={starts} form={StartButton} stacked />
      )}
      {starts.length === 0 && <p class="faint">{tell("ui.start.tooFew")}</p>}
      {position?.script && !position.problem && <p class="faint">{tell("ui.position.atStart")}</p>}
      {position?.problem && (
        <p class="warning">{tell("ui.position.broken", { problem: position.problem })}</p>
      )}
    </Card>
  );
}
