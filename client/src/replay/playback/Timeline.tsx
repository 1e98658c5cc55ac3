import { max, range } from "d3-array";
import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import { useMemo } from "preact/hooks";
import { Icon } from "../../design/Icon";
import { useTranslator } from "../../i18n/translator";
import { usePlayerColour } from "../../widgets/Token";
import { MomentAnchor } from "../address/MomentAnchor";
import { SIGNS, stateFor, thinnedOut } from "../events/highlightMarks";
import { gameTime } from "../gameTime";
import { worthAt, type RecordedGame } from "../recording/recordedGame";
import type { PlaybackProps } from "./usePlayback";

const SAMPLES = 400;
const MARK_GAP = 1 / 70;

/** The scrubber. Behind it runs the net worth of the followed player, or else of all who have led. */
export function Timeline({ recordedGame, playback, player }: PlaybackProps & { player: string }) {
  const { tell, say } = useTranslator();
  const { seq, seconds, scrubTo } = playback;
  const { length } = recordedGame.log;
  const marks = useMemo(
    () => thinnedOut(recordedGame.recording.highlights, length, MARK_GAP),
    [recordedGame, length],
  );
  const curves = useMemo(() => curvesOf(recordedGame, player), [recordedGame, player]);
  const share = scaleLinear([1, length], ["0%", "100%"]);

  return (
    <div class="replay-timeline">
      <div class="replay-marks">
        {marks.map((mark) => (
          // The list of moments has them all, so the Tab key need not stop at each twice.
          <MomentAnchor
            key={mark.seq}
            to={stateFor(mark)}
            tabIndex={-1}
            style={{ left: share(mark.seq) }}
            title={mark.sentence && say(mark.sentence)}
          >
            <span role="img" aria-label={say({ key: `ui.replay.kind.${mark.kind}` })}>
              <Icon path={SIGNS[mark.kind] ?? ""} />
            </span>
          </MomentAnchor>
        ))}
      </div>
      <div class="replay-track" title={tell(player ? "ui.replay.curve" : "ui.replay.curves")}>
        <div class="played" style={{ width: share(seq) }} />
        <svg viewBox={`0 0 ${SAMPLES} 100`} preserveAspectRatio="none" aria-hidden="true">
          {curves.map((curve) => (
            <Curve key={curve.player} {...curve} />
          ))}
        </svg>
        <input
          type="range"
          aria-label={tell("ui.replay.timeline")}
          aria-valuetext={`${gameTime(seconds)}, ${tell("ui.replay.place", { seq, length })}`}
          min={1}
          max={length}
          value={seq}
          onInput={(event) => scrubTo(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}

function Curve({ player, path }: { player: string; path: string }) {
  return <path d={path} style={{ stroke: usePlayerColour(player) }} />;
}

function curvesOf({ log, recording }: RecordedGame, followed: string) {
  const leaders = recording.highlights.filter(({ kind }) => kind === "lead");
  const drawn = followed ? [followed] : leaders.map(({ sentence }) => sentence?.facts.player);
  const seqs = range(SAMPLES + 1).map(scaleLinear([0, SAMPLES], [1, log.length]));
  const lines = recording.fortunes
    .filter(({ player }) => drawn.includes(player))
    .map((fortune) => ({ player: fortune.player, worths: seqs.map((seq) => Number(worthAt(fortune, seq))) }));
  const most = max(lines, ({ worths }) => max(worths)) || 1;
  const curve = line<number>((_, sample) => sample, scaleLinear([0, most], [96, 4])).digits(1);
  return lines.map(({ player, worths }) => ({ player, path: curve(worths) ?? "" }));
}
