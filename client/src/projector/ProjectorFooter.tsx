import megaphone from "icon:megaphone-fill";
import close from "icon:x-bold";
import { useState } from "preact/hooks";
import { Flag } from "../design/Flag";
import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";
import { warningOf } from "../notices/warningOf";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { minutesAndSeconds, useSecondsUntil } from "../room/time";
import { Fitted } from "./Fitted";
import "./footer.css";
import type { Headline } from "./headlines";
import { percentChange } from "./percentChange";
import { Ticker } from "./Ticker";
import { ToolButton } from "./ToolButton";
import { WayBackCorner } from "./WayBack";

/** Nobody need stand at the projector to close an announcement. */
const ANNOUNCEMENT_MS = 60_000n;
/** Any other country has a sign on the map. */
const MOST_COUNTDOWNS = 2;

/**
 * The news, or an announcement in its place, with what is counted down and the way back in. It keeps its height
 * whatever comes. Without `headlines` there is no play to tell of, and it appears only for an announcement.
 */
export function ProjectorFooter({ headlines }: { headlines?: Headline[] }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const [dismissed, setDismissed] = useState<bigint>();
  const latest = room.world.announcements.filter(({ text, country }) => text && !country).at(-1);
  // The clock stands still after the end, and would keep the last announcement of the game beneath the podium.
  const lasts = room.world.standings ? 1n : ANNOUNCEMENT_MS;
  const isFresh = useSecondsUntil(WORLD, latest ? latest.gameMs + lasts : 0n) > 0;
  const note = isFresh && latest?.id !== dismissed ? latest : undefined;
  const coming = room.world.nations
    .filter(({ revaluation }) => revaluation)
    .sort((one, other) => Number((one.revaluation?.dueMs ?? 0n) - (other.revaluation?.dueMs ?? 0n)));

  return (
    <footer class={`projector-footer night ${headlines || note ? "" : "bare"}`}>
      {headlines && <Ticker headlines={headlines} yields={note !== undefined} />}
      <section class="projector-notices" aria-label={tell("ui.notices")} aria-live="polite">
        {note && (
          <div
            key={String(note.id)}
            class="projector-announcement"
            role="group"
            aria-label={tell("ui.notice.room")}
          >
            <Icon path={megaphone} />
            <Fitted>
              <p dir="auto">{note.text}</p>
            </Fitted>
            <ToolButton icon={close} label={tell("ui.notice.read")} onClick={() => setDismissed(note.id)} />
          </div>
        )}
        {coming.slice(0, MOST_COUNTDOWNS).map(({ country }) => (
          <SmallCountdown key={country} country={country} />
        ))}
      </section>
      {headlines && <WayBackCorner />}
    </footer>
  );
}

function SmallCountdown({ country }: { country: string }) {
  const room = useRoom();
  const translator = useTranslator();
  const { revaluation } = room.nation(country);
  const seconds = useSecondsUntil(WORLD, revaluation?.dueMs ?? 0n);
  if (!revaluation) return null;
  const { percent } = revaluation;
  return (
    <p class="countdown">
      <span class="visually-hidden">{warningOf(country, revaluation, room, translator)}</span>
      <span aria-hidden="true">
        <Flag country={country} /> {percentChange(translator, percent)}
      </span>
      <strong role="timer" aria-live="off">
        {minutesAndSeconds(seconds)}
      </strong>
    </p>
  );
}
