import { useTranslator } from "../i18n/translator";
import { Announcements } from "../notices/Announcements";
import { useDismissed } from "../notices/useDismissed";
import { warningOf } from "../notices/warningOf";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { TimeLeft } from "../widgets/clocks";

/** Nobody stands at the projector to close an announcement. */
const ANNOUNCEMENT_SECONDS = 60;
/** Any other country has a sign on the map. */
const MOST_COUNTDOWNS = 2;

/** The latest announcement to the whole room, and the countdown to each change of a currency's worth. */
export function ProjectorNotices() {
  const room = useRoom();
  const translator = useTranslator();
  const dismissals = useDismissed();
  const coming = room.world.nations
    .flatMap(({ country, revaluation }) => (revaluation ? [{ country, revaluation }] : []))
    .sort((one, other) => Number(one.revaluation.dueMs - other.revaluation.dueMs));

  return (
    <section class="projector-notices" aria-label={translator.tell("ui.notices")} aria-live="polite">
      <Announcements most={1} seconds={ANNOUNCEMENT_SECONDS} dismissals={dismissals} />
      {coming.slice(0, MOST_COUNTDOWNS).map(({ country, revaluation }) => (
        <p key={country} class="countdown">
          <span aria-hidden="true">{room.edition(country).flag}</span>
          <strong>{warningOf(country, revaluation, room, translator)}</strong>
          <TimeLeft ledger={WORLD} deadlineMs={revaluation.dueMs} />
        </p>
      ))}
    </section>
  );
}
