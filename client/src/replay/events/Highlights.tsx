import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../design/Icon";
import type { Shock, WorthChange } from "../../gen/protos/debrief_pb";
import { byName } from "../../i18n/byName";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { MomentAnchor } from "../address/MomentAnchor";
import { gameTime } from "../gameTime";
import type { PlaybackProps } from "../playback/usePlayback";
import { SIGNS, stateFor } from "./highlightMarks";

const NAMED = 3;

/** Bookmarks and the moments that mattered. The latest that has happened stands out. */
export function Highlights({ recordedGame: { log, recording }, playback: { step } }: PlaybackProps) {
  const { tell, say } = useTranslator();
  const { highlights, debrief } = recording;
  const latest = highlights.filter(({ seq }) => seq <= step.last).at(-1);
  const list = useRef<HTMLDivElement>(null);

  // Unlike scrollIntoView, this leaves the page still.
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (!list.current || !row) return;
    const { scrollTop, clientHeight } = list.current;
    const lowest = row.offsetTop + row.offsetHeight - clientHeight;
    list.current.scrollTop = Math.min(Math.max(scrollTop, lowest), row.offsetTop);
  }, [latest]);

  return (
    <div ref={list} class="replay-list">
      {highlights.length === 0 && <p class="faint">{tell("ui.replay.noHighlights")}</p>}
      <ol class="replay-highlights" aria-label={tell("ui.replay.highlights")}>
        {highlights.map((highlight) => {
          const { seq, kind, sentence } = highlight;
          const shock = debrief?.shocks.find((one) => kind !== "lead" && one.seq === seq);
          return (
            <li
              key={`${seq} ${kind}`}
              class={latest && log.stepOf(seq) === log.stepOf(latest.seq) ? "present" : undefined}
              aria-current={highlight === latest}
            >
              <MomentAnchor to={stateFor(highlight)}>
                <Icon path={SIGNS[kind] ?? ""} />
                <span class="told">
                  <strong>{say({ key: `ui.replay.kind.${kind}` })}</strong>
                  <span>{sentence && say(sentence)}</span>
                  {shock && <GainsAndLosses shock={shock} />}
                </span>
                <small class="when">{gameTime(log.stepOf(seq).ms / 1000)}</small>
              </MomentAnchor>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** The debrief's own figures, so that the two never disagree. */
function GainsAndLosses({ shock }: { shock: Shock }) {
  const { firstCountry } = useRoom();
  const { tell, player, money } = useTranslator();
  const changeOf = ({ before, after }: WorthChange) => Math.round(after - before);

  function line(key: "ui.replay.gained" | "ui.replay.lost", sign: number) {
    const changes = shock.players.filter((change) => Math.sign(changeOf(change)) === sign);
    const named = byName(changes, ({ id }) => player(id))
      .sort((one, other) => Math.abs(changeOf(other)) - Math.abs(changeOf(one)))
      .slice(0, NAMED)
      .map((change) => `${player(change.id)} ${money(Math.abs(changeOf(change)), firstCountry)}`);
    const more = changes.length > NAMED ? [tell("ui.replay.more", { count: changes.length - NAMED })] : [];
    return changes.length > 0 && <small>{tell(key, { who: [...named, ...more].join(" · ") })}</small>;
  }
  return (
    <>
      {line("ui.replay.gained", 1)}
      {line("ui.replay.lost", -1)}
    </>
  );
}
