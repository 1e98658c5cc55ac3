import { useContext, useState } from "preact/hooks";
import { KeyContext, useHttpApi } from "../../gateway/httpApi";
import { ArchiveService, type ForkGameResponse } from "../../gen/protos/archive_pb";
import type { Sentence } from "../../gen/protos/game_pb";
import { LobbyService } from "../../gen/protos/lobby_pb";
import { useTranslator } from "../../i18n/translator";
import { Button } from "../../widgets/Button";
import { RefusalAlert } from "../../widgets/RefusalAlert";
import { JumpContext, MomentAnchor } from "../address/MomentAnchor";
import { gameTime } from "../gameTime";
import type { RecordedGame } from "../recording/recordedGame";
import { hostCommand } from "./hostCommand";

interface Props {
  seconds: number;
  hosted: boolean;
}

/** Before the start and after the close there is nothing to play on, and it leads to the nearest moment that has. */
export function ForkDialog({ recordedGame, ...fork }: Props & { recordedGame: RecordedGame }) {
  const { tell } = useTranslator();
  const { seq } = useContext(JumpContext).here;
  const { playableFrom: first, playableUntil: end } = recordedGame.recording;
  if (first <= seq && seq < end) return <Fork {...fork} />;

  const isEarly = seq < first;
  const nearest = Math.min(isEarly ? Math.max(first, recordedGame.start) : end, end - 1);
  return (
    <>
      <p>{tell(isEarly ? "refusal.fork_before_start" : "refusal.fork_after_close")}</p>
      {first < end && (
        <MomentAnchor to={{ seq: nearest }}>
          {tell(isEarly ? "ui.replay.playOn.toStart" : "ui.replay.playOn.toLast")}
        </MomentAnchor>
      )}
    </>
  );
}

/** Forks the game at the moment shown. A host then opens the fork; any other server says how to. */
function Fork({ seconds, hosted }: Props) {
  const { tell } = useTranslator();
  const { game, seq } = useContext(JumpContext).here;
  const key = useContext(KeyContext);
  const call = useHttpApi();
  const [busy, setBusy] = useState(false);
  const [fork, setFork] = useState<{ made: ForkGameResponse; bots: boolean }>();
  const [refusal, setRefusal] = useState<Sentence>();

  /** A fork that the host could not open is tried again, and no second one is made. */
  async function playOn(bots: boolean) {
    if (busy) return;
    setBusy(true);
    const forked = fork ? undefined : await call(ArchiveService.method.forkGame, { game, seq, bots });
    const made = fork?.made ?? forked?.reply;
    const opened =
      made && hosted ? await call(LobbyService.method.openGame, { name: made.game, bots }) : undefined;
    if (opened?.reply) {
      location.assign(`/console#${key}`);
      return;
    }
    setFork(made && { made, bots });
    setRefusal(forked?.refusal ?? opened?.refusal);
    setBusy(false);
  }

  return (
    <>
      <p>{tell("ui.replay.playOn.what", { time: gameTime(seconds) })}</p>
      {hosted && !fork && <p class="note">{tell("ui.replay.playOn.switches")}</p>}
      <RefusalAlert refusal={refusal} />
      {!fork && (
        <div class="controls">
          <Button tone="main" busy={busy} onClick={() => void playOn(false)}>
            {tell("ui.replay.playOn.people")}
          </Button>
          <Button busy={busy} onClick={() => void playOn(true)}>
            {tell("ui.replay.playOn.bots")}
          </Button>
        </div>
      )}
      {fork && hosted && (
        <>
          <p>{tell("ui.replay.playOn.unopened", { name: fork.made.game })}</p>
          <Button tone="main" busy={busy} onClick={() => void playOn(fork.bots)}>
            {tell("ui.replay.retry")}
          </Button>
        </>
      )}
      {fork && !hosted && (
        <div class="stack" role="status">
          <p>{tell("ui.replay.playOn.made")}</p>
          <code>{hostCommand(fork.made.path, fork.bots)}</code>
        </div>
      )}
    </>
  );
}
