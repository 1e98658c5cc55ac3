import { ActionButton } from "../../actions/ActionButton";
import { CountryName } from "../../design/Flag";
import type { Note } from "../../gen/protos/views_pb";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { minutesAndSeconds } from "../../room/time";
import { Card } from "../../widgets/Card";
import { CommandControl, offerOf } from "../CommandControl";
import { ReplayButton } from "../ReplayButton";
import { AnnounceForm } from "./AnnounceForm";
import { BookmarkForm } from "./BookmarkForm";

/** What the facilitator tells the room, and notes for the debrief. */
export function NotesPage() {
  const room = useRoom();
  const { tell } = useTranslator();
  return (
    <div class="halves">
      <Card title={tell("ui.notes.announcements")}>
        <CommandControl kind="announce" form={AnnounceForm} country="" />
        <NoteList notes={room.world.announcements} erase={tell("ui.notes.takeDown")} />
      </Card>
      <Card title={tell("ui.notes.bookmarks")}>
        <CommandControl kind="setBookmark" form={BookmarkForm} />
        <p class="faint">{tell("ui.notes.bookmarks.help")}</p>
        <NoteList notes={room.console.bookmarks} erase={tell("ui.do.erase")} replayed />
      </Card>
    </div>
  );
}

function NoteList({ notes, erase, replayed }: { notes: Note[]; erase: string; replayed?: boolean }) {
  const action = offerOf(useRoom(), "erase", { player: "", country: "" });
  const { tell } = useTranslator();
  return (
    <ul class="rows">
      {[...notes].reverse().map(({ id, gameMs, text, country }) => (
        <li key={id}>
          <div>
            <bdi>{text}</bdi>
            <small>
              {minutesAndSeconds(Number(gameMs / 1000n))} {country && <CountryName country={country} />}
            </small>
          </div>
          {replayed && <ReplayButton at={`bookmark=${id}`}>{tell("ui.console.openReplay")}</ReplayButton>}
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
