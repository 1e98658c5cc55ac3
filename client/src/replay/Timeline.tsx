import { useMemo } from "preact/hooks";
import { usePlayerColour } from "../widgets/Token";
import { useWords } from "../i18n/translator";
import { worthAt, type Film } from "./film";
import { gameTime } from "./gameTime";
import { Jump } from "./Jump";
import { SIGNS, spotOf, thinnedOut } from "./marks";
import type { Playback } from "./usePlayback";

const SAMPLES = 400;
const MARK_GAP = 1 / 70;

/** The scrubber. Behind it runs the net worth of the followed player, or else of all who have led. */
export function Timeline({ film, playback, player }: { film: Film; playback: Playback; player: string }) {
  const { say, tell } = useWords();
  const { seq, seconds, scrubTo } = playback;
  const { length } = film.log;
  const marks = useMemo(() => thinnedOut(film.recording.highlights, length, MARK_GAP), [film, length]);
  const curves = useMemo(() => curvesOf(film, player), [film, player]);
  const share = (of: number) => `${(100 * (of - 1)) / Math.max(length - 1, 1)}%`;

  return (
    <div class="replay-timeline">
      <div class="replay-marks">
        {marks.map((mark) => (
          // The list of moments has them all, so the Tab key need not stop at each twice.
          <Jump
            key={mark.seq}
            to={spotOf(mark)}
            tabIndex={-1}
            style={{ left: share(mark.seq) }}
            title={mark.sentence && tell(mark.sentence)}
          >
            <span role="img" aria-label={tell({ key: `ui.replay.kind.${mark.kind}` })}>
              {SIGNS[mark.kind]}
            </span>
          </Jump>
        ))}
      </div>
      <div class="replay-track" title={say(player ? "ui.replay.curve" : "ui.replay.curves")}>
        <div class="played" style={{ width: share(seq) }} />
        <svg viewBox={`0 0 ${SAMPLES} 100`} preserveAspectRatio="none" aria-hidden="true">
          {curves.map((curve) => (
            <Curve key={curve.player} {...curve} />
          ))}
        </svg>
        <input
          type="range"
          aria-label={say("ui.replay.timeline")}
          aria-valuetext={`${gameTime(seconds)}, ${say("ui.replay.place", { seq, length })}`}
          min={1}
          max={length}
          value={seq}
          onInput={(event) => scrubTo(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}

function Curve({ player, points }: { player: string; points: string }) {
  return <polyline points={points} style={{ stroke: usePlayerColour(player) }} />;
}

function curvesOf({ log, recording }: Film, followed: string) {
  const leaders = recording.highlights.filter(({ kind }) => kind === "lead");
  const drawn = followed ? [followed] : leaders.map(({ sentence }) => sentence?.facts.player);
  const seqs = Array.from({ length: SAMPLES + 1 }, (_, x) => 1 + (x * (log.length - 1)) / SAMPLES);
  const lines = recording.fortunes
    .filter(({ player }) => drawn.includes(player))
    .map((fortune) => ({ player: fortune.player, worths: seqs.map((seq) => Number(worthAt(fortune, seq))) }));
  const most = Math.max(1, ...lines.map(({ worths }) => Math.max(...worths)));
  return lines.map(({ player, worths }) => ({
    player,
    points: worths.map((worth, x) => `${x},${(96 - (92 * worth) / most).toFixed(1)}`).join(" "),
  }));
}
