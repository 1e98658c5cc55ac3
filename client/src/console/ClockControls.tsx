import type { ComponentChildren } from "preact";
import { ActionButton } from "../actions/ActionButton";
import { ActionForm } from "../actions/ActionForm";
import type { Kind } from "../actions/places";
import type { Filling } from "../actions/useCommand";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { useSecondsUntil } from "../room/time";
import { Button, type Tone } from "../widgets/Button";
import { GameClock } from "../widgets/clocks";
import { offerOf } from "./CommandControl";

const EXTRA_MINUTES = [-1, 1, 5];
/** With more time left than this, the two-minute warning has to be confirmed. */
const WARNING_IS_DUE_SECONDS = 150;

/** The game's time, and the way to stop it. */
export function ClockControls() {
  const room = useRoom();
  const { tell } = useTranslator();
  const { paused } = room.world;
  return (
    <div class="clock-controls">
      <div class="game-time">
        <GameClock />
      </div>
      {room.tablesRun.length === room.countries.length && (
        <FixedButton kind={paused ? "resume" : "pause"} tone="main">
          {tell(paused ? "ui.do.resume" : "ui.do.pause")}
        </FixedButton>
      )}
    </div>
  );
}

export function BellControls() {
  const room = useRoom();
  const { tell } = useTranslator();
  const [warning, bell] = [offerOf(room, "giveWarning"), offerOf(room, "ringBell")];
  const { bellMs } = room.world;
  const cutsShort = useSecondsUntil(WORLD, bellMs) > WARNING_IS_DUE_SECONDS || !bellMs;
  return (
    <>
      {EXTRA_MINUTES.map((minutes) => (
        <FixedButton
          key={minutes}
          kind="addTime"
          off={!bellMs}
          filling={{ kind: { case: "addTime", value: { minutes } } }}
        >
          {tell("ui.do.addTime", { minutes: `${minutes < 0 ? "−" : "+"}${Math.abs(minutes)}` })}
        </FixedButton>
      ))}
      <div class="bell" data-label={tell("ui.do.giveWarning")}>
        {warning && (
          <ActionForm action={warning} warning={cutsShort ? tell("ui.warn.giveWarning") : undefined} />
        )}
      </div>
      <div class="bell" data-label={tell("ui.do.ringBell")}>
        {bell && <ActionForm action={bell} warning={tell("ui.warn.ringBell")} />}
      </div>
    </>
  );
}

interface FixedButtonProps {
  kind: Kind;
  filling?: Filling;
  tone?: Tone;
  off?: boolean;
  children: ComponentChildren;
}

/** A button that keeps its place while its command is not offered. */
function FixedButton({ kind, off, ...button }: FixedButtonProps) {
  const action = offerOf(useRoom(), kind);
  return action && !off ? (
    <ActionButton action={action} {...button} />
  ) : (
    <Button disabled>{button.children}</Button>
  );
}
