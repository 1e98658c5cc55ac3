import megaphoneIcon from "icon:megaphone-fill";
import type { Note } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { useSecondsUntil } from "../room/time";
import { Notice } from "./Notice";
import type { Dismissals } from "./useDismissed";

/** In letters. A longer announcement is set smaller. */
const SHORT = 100;

interface Props {
  /** With none, only what is said to the whole room. */
  country?: string;
  /** How many at once, the latest first, and for how long by the game's clock. */
  most: number;
  seconds: number;
  dismissals: Dismissals;
}

export function Announcements({ country, most, seconds, dismissals }: Props) {
  const { isDismissed, dismiss } = dismissals;
  const notes = useRoom()
    .world.announcements.filter((note) => note.text && (!note.country || note.country === country))
    .slice(-most)
    .filter(({ id }) => !isDismissed(`note ${id}`))
    .reverse();
  return notes.map((note) => (
    <Announcement key={String(note.id)} {...{ note, seconds }} onDismiss={() => dismiss(`note ${note.id}`)} />
  ));
}

function Announcement({ note, seconds, onDismiss }: { note: Note; seconds: number; onDismiss: () => void }) {
  const { tell } = useTranslator();
  if (useSecondsUntil(WORLD, note.gameMs + BigInt(seconds * 1000)) === 0) return null;
  return (
    <Notice
      icon={megaphoneIcon}
      title={tell(note.country ? "ui.notice.table" : "ui.notice.room")}
      onDismiss={onDismiss}
    >
      <p class={note.text.length > SHORT ? "announced-text long" : "announced-text"} dir="auto">
        {note.text}
      </p>
    </Notice>
  );
}
