import { ActionButton } from "../actions/ActionButton";
import type { Note } from "../gen/protos/views_pb";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { minutesAndSeconds } from "../room/time";
import { Card } from "../widgets/Card";
import { AnnounceForm } from "./AnnounceForm";
import { BookmarkForm } from "./BookmarkForm";
import { Control, offerOf } from "./offers";
import { ReplayButton } from "./ReplayButton";

/** What the facilitator tells the room, and notes for the debrief. */
export function Notes() {
  const room = useRoom();
  const { say } = useWords();
  return (
    <div class="halves">
      <Card title={say("ui.notes.announcements")}>
        <Control kind="announce" form={AnnounceForm} country="" />
        <NoteList notes={room.world.announcements} erase={say("ui.notes.takeDown")} />
      </Card>
      <Card title={say("ui.notes.bookmarks")}>
        <Control kind="setBookmark" form={BookmarkForm} />
        <p class="faint">{say("ui.notes.bookmarks.help")}</p>
        <NoteList notes={room.console.bookmarks} erase={say("ui.do.erase")} replayed />
      </Card>
    </div>
  );
}

function NoteList({ notes, erase, replayed }: { notes: Note[]; erase: string; replayed?: boolean }) {
  const action = offerOf(useRoom(), "erase", { player: "", country: "" });
  const { say, flagged } = useWords();
  return (
    <ul class="rows">
      {[...notes].reverse().map(({ id, gameMs, text, country }) => (
        <li key={id}>
          <div>
            <bdi>{text}</bdi>
            <small>
              {minutesAndSeconds(Number(gameMs / 1000n))} {country && flagged(country)}
            </small>
          </div>
          {replayed && <ReplayButton at={`bookmark=${id}`}>{say("ui.console.openReplay")}</ReplayButton>}
          {action && (
            <ActionButton
              action={action}
              filling={{ question: id, kind: { case: "erase", value: { paper: "note" } } }}
            >
              {erase}
            </ActionButton>
          )}
        </li>
      ))}
    </ul>
  );
}
