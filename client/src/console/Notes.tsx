import { useState } from "preact/hooks";
import { ActionButton } from "../actions/ActionButton";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import type { Note } from "../gen/protos/views_pb";
import { useRoom } from "../room/context";
import { minutesAndSeconds } from "../room/time";
import { Card } from "../widgets/Card";
import { TextField } from "../widgets/fields";
import { CountryPicker } from "../widgets/pickers";
import { useWords } from "../i18n/translator";
import { Control, offerOf } from "./offers";
import { ReplayButton } from "./ReplayButton";

/** What the facilitator tells the room, and notes for the debrief. */
export function Notes() {
  const room = useRoom();
  const { say } = useWords();
  return (
    <div class="halves">
      <Card title={say("ui.notes.announcements")}>
        <Control kind="announce" country="" />
        <NoteList notes={room.world.announcements} erase={say("ui.notes.takeDown")} />
      </Card>
      <Card title={say("ui.notes.bookmarks")}>
        <Control kind="setBookmark" />
        <p class="faint">{say("ui.notes.bookmarks.help")}</p>
        <NoteList notes={room.console.bookmarks} erase={say("ui.do.erase")} replayed />
      </Card>
    </div>
  );
}

/** To the action's table, or else to whichever is chosen. */
export function AnnounceForm({ action }: ControlProps) {
  const { say } = useWords();
  const [text, setText] = useState("");
  const [country, setCountry] = useState(action.country);
  return (
    <ActionForm
      action={action}
      tone="main"
      filling={{ country, kind: { case: "announce", value: { text } } }}
      onAccepted={() => setText("")}
    >
      <div class="whole-row">
        <TextField label={say("ui.notes.text")} required value={text} onChange={setText} />
      </div>
      {!action.country && (
        <CountryPicker
          label={say("ui.notes.to")}
          none={say("ui.notes.everyone")}
          value={country}
          onChange={setCountry}
        />
      )}
    </ActionForm>
  );
}

export function BookmarkForm({ action }: ControlProps) {
  const { say } = useWords();
  const [note, setNote] = useState("");
  return (
    <ActionForm
      action={action}
      tone="main"
      filling={{ kind: { case: "setBookmark", value: { note } } }}
      onAccepted={() => setNote("")}
    >
      <TextField label={say("ui.notes.note")} value={note} onChange={setNote} />
    </ActionForm>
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
