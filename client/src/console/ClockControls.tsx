import type { ComponentChildren } from "preact";
import { ActionButton } from "../actions/ActionButton";
import { ActionForm } from "../actions/ActionForm";
import type { Kind } from "../actions/places";
import type { Filling } from "../actions/useCommand";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { useSecondsUntil } from "../room/time";
import { Button, type Tone } from "../widgets/Button";
import { GameClock } from "../widgets/clocks";
import { offerOf } from "./offers";

const EXTRA_MINUTES = [-1, 1, 5];
/** With more time left than this, the two-minute warning has to be confirmed. */
const WARNING_IS_DUE_SECONDS = 150;

/** The game's time, and all that changes it. */
export function ClockControls() {
  const room = useRoom();
  const { say } = useWords();
  const { paused } = room.world;
  return (
    <div class="clock-controls">
      <div class="game-time">
        <GameClock />
      </div>
      {room.tablesRun.length === room.countries.length && (
        <Steady kind={paused ? "resume" : "pause"} tone="main">
          {say(paused ? "ui.do.resume" : "ui.do.pause")}
        </Steady>
      )}
      {room.isFacilitator && <BellControls />}
    </div>
  );
}

function BellControls() {
  const room = useRoom();
  const { say } = useWords();
  const [warning, bell] = [offerOf(room, "giveWarning"), offerOf(room, "ringBell")];
  const { bellMs } = room.world;
  const cutsShort = useSecondsUntil(WORLD, bellMs) > WARNING_IS_DUE_SECONDS || !bellMs;
  return (
    <>
      {EXTRA_MINUTES.map((minutes) => (
        <Steady
          key={minutes}
          kind="addTime"
          off={!bellMs}
          filling={{ kind: { case: "addTime", value: { minutes } } }}
        >
          {say("ui.do.addTime", { minutes: `${minutes < 0 ? "−" : "+"}${Math.abs(minutes)}` })}
        </Steady>
      ))}
      <div class="bell" data-label={say("ui.do.giveWarning")}>
        {warning && (
          <ActionForm action={warning} warning={cutsShort ? say("ui.warn.giveWarning") : undefined} />
        )}
      </div>
      <div class="bell" data-label={say("ui.do.ringBell")}>
        {bell && <ActionForm action={bell} warning={say("ui.warn.ringBell")} />}
      </div>
    </>
  );
}

interface SteadyProps {
  kind: Kind;
  filling?: Filling;
  tone?: Tone;
  off?: boolean;
  children: ComponentChildren;
}

/** A button that keeps its place while its command is not offered. */
function Steady({ kind, off, ...button }: SteadyProps) {
  const action = offerOf(useRoom(), kind);
  return action && !off ? (
    <ActionButton action={action} {...button} />
  ) : (
    <Button disabled>{button.children}</Button>
  );
}
