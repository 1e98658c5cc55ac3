import { useWords } from "../i18n/translator";
import { Announcements } from "../notices/Announcements";
import { useDismissed } from "../notices/useDismissed";
import { warningOf } from "../notices/warningOf";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { TimeLeft } from "../widgets/clocks";

/** Nobody stands at the wall to close an announcement. */
const ANNOUNCEMENT_SECONDS = 60;
/** The islands of any others bear a sign. */
const MOST_COUNTDOWNS = 2;

/** The latest announcement to the whole room, and the countdown to each change of a currency's worth. */
export function Proclamations() {
  const room = useRoom();
  const words = useWords();
  const dismissals = useDismissed();
  const coming = room.world.nations
    .flatMap(({ country, revaluation }) => (revaluation ? [{ country, revaluation }] : []))
    .sort((one, other) => Number(one.revaluation.dueMs - other.revaluation.dueMs));

  return (
    <section class="proclamations" aria-label={words.say("ui.notices")} aria-live="polite">
      <Announcements most={1} seconds={ANNOUNCEMENT_SECONDS} dismissals={dismissals} />
      {coming.slice(0, MOST_COUNTDOWNS).map(({ country, revaluation }) => (
        <p key={country} class="countdown">
          <span aria-hidden="true">{room.edition(country).flag}</span>
          <strong>{warningOf(country, revaluation, room, words)}</strong>
          <TimeLeft ledger={WORLD} deadlineMs={revaluation.dueMs} />
        </p>
      ))}
    </section>
  );
}
