import type { ComponentChildren } from "preact";
import { ActionButton } from "../actions/ActionButton";
import { ActionForm } from "../actions/ActionForm";
import type { Kind } from "../actions/places";
import type { Filling } from "../actions/useCommand";
import { useRoom } from "../room/context";
import { Button, type Tone } from "../widgets/Button";
import { GameClock } from "../widgets/clocks";
import { useWords } from "../words/words";
import { offerOf } from "./offers";

const EXTRA_MINUTES = [-1, 1, 5];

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
  const bell = offerOf(room, "ringBell");
  return (
    <>
      {EXTRA_MINUTES.map((minutes) => (
        <Steady
          key={minutes}
          kind="addTime"
          off={!room.world.bellMs}
          filling={{ kind: { case: "addTime", value: { minutes } } }}
        >
          {say("ui.do.addTime", { minutes: `${minutes < 0 ? "−" : "+"}${Math.abs(minutes)}` })}
        </Steady>
      ))}
      <Steady kind="giveWarning">{say("ui.do.giveWarning")}</Steady>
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
