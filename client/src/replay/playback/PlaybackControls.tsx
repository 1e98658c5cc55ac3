import type { ComponentChildren } from "preact";
import { useTranslator } from "../../i18n/translator";
import { Options } from "../../widgets/fields";
import { gameTime } from "../gameTime";
import type { Log } from "../recording/log";
import type { PlaybackActions } from "./playbackActions";
import { SPEEDS, type Playback } from "./usePlayback";

/** On a square of 24. */
const SHAPES = {
  first: "M5 5h2.5v14H5zM19 5v14l-10-7z",
  earlier: "M12 6v12l-9-6zM21 6v12l-9-6z",
  back: "M15 4l2 2-6 6 6 6-2 2-8-8z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  forward: "M9 4 7 6l6 6-6 6 2 2 8-8z",
  later: "M12 6v12l9-6zM3 6v12l9-6z",
  last: "M16.5 5H19v14h-2.5zM5 5v14l10-7z",
};

const BUTTONS = ["first", "earlier", "back", "play", "forward", "later", "last"] as const;

interface Props {
  log: Log;
  playback: Playback;
  actions: PlaybackActions;
  children: ComponentChildren;
}

export function PlaybackControls({ log, playback, actions, children }: Props) {
  const { tell } = useTranslator();
  const { seq, seconds, playing, speed, setSpeed } = playback;
  return (
    <div class="replay-controls">
      <p class="replay-time">
        <strong>{gameTime(seconds)}</strong>
        <small>{tell("ui.replay.place", { seq, length: log.length })}</small>
      </p>
      <div class="replay-buttons">
        {BUTTONS.map((move) => {
          const shown = move === "play" && playing ? "pause" : move;
          const label = tell(`ui.replay.move.${shown}`);
          return (
            <button
              key={move}
              type="button"
              class={move === "play" ? "button main" : "button"}
              aria-label={label}
              title={`${label} (${tell(`ui.replay.key.${move}`)})`}
              onClick={actions[move]}
            >
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={SHAPES[shown]} />
              </svg>
            </button>
          );
        })}
        <select
          aria-label={tell("ui.replay.speed")}
          value={speed}
          onChange={(event) => setSpeed(Number(event.currentTarget.value))}
        >
          <Options options={SPEEDS.map((times) => [String(times), `${times}×`])} />
        </select>
      </div>
      <div class="row replay-tools">{children}</div>
    </div>
  );
}
