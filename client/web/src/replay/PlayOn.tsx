import { useContext, useState } from "preact/hooks";
import { KeyContext, useDesk } from "../gateway/desk";
import { ArchiveService, type ForkGameResponse } from "../gen/protos/archive_pb";
import type { Sentence } from "../gen/protos/game_pb";
import { LobbyService } from "../gen/protos/lobby_pb";
import { Button } from "../widgets/Button";
import { useWords } from "../words/words";
import { gameTime } from "./gameTime";
import { hostCommand } from "./hostCommand";
import { JumpContext } from "./Jump";

/** Forks the game at the moment shown. A host then opens the fork; any other server says how to. */
export function PlayOn({ seconds, hosted }: { seconds: number; hosted: boolean }) {
  const { say, tell } = useWords();
  const { game, seq } = useContext(JumpContext).here;
  const key = useContext(KeyContext);
  const call = useDesk();
  const [busy, setBusy] = useState(false);
  const [fork, setFork] = useState<{ made: ForkGameResponse; bots: boolean }>();
  const [refusal, setRefusal] = useState<Sentence>();

  async function playOn(bots: boolean) {
    if (busy) return;
    setBusy(true);
    const forked = await call(ArchiveService.method.forkGame, { game, seq, bots });
    const made = forked.reply;
    const opened =
      made && hosted ? await call(LobbyService.method.openGame, { name: made.game, bots }) : undefined;
    if (opened?.reply) {
      location.assign(`/console#${key}`);
      return;
    }
    setFork(made && { made, bots });
    setRefusal(forked.refusal ?? opened?.refusal);
    setBusy(false);
  }

  return (
    <>
      <p>{say("ui.replay.playOn.what", { time: gameTime(seconds) })}</p>
      {hosted && !fork && <p class="note">{say("ui.replay.playOn.switches")}</p>}
      {refusal && (
        <p class="warning" role="alert">
          {tell(refusal)}
        </p>
      )}
      {fork ? (
        <div class="stack" role="status">
          <p>{say("ui.replay.playOn.made")}</p>
          <code>{hostCommand(fork.made.path, fork.bots)}</code>
        </div>
      ) : (
        <div class="controls">
          <Button tone="main" busy={busy} onClick={() => void playOn(false)}>
            {say("ui.replay.playOn.people")}
          </Button>
          <Button busy={busy} onClick={() => void playOn(true)}>
            {say("ui.replay.playOn.bots")}
          </Button>
        </div>
      )}
    </>
  );
}
