import { useState } from "preact/hooks";
import { useDesk } from "../gateway/desk";
import { ArchiveService } from "../gen/protos/archive_pb";
import type { Sentence } from "../gen/protos/game_pb";
import { Button } from "../widgets/Button";
import { Fold } from "../widgets/Card";
import { CheckField } from "../widgets/fields";
import { useWords } from "../i18n/translator";

interface Props {
  game: string;
  onErased?: () => void;
}

export function EraseGame(props: Props) {
  const { say } = useWords();
  return (
    <Fold title={say("ui.eraseGame.title")}>
      <Confirmation {...props} />
    </Fold>
  );
}

/** Closing the fold forgets the tick. */
function Confirmation({ game, onErased }: Props) {
  const { say, tell } = useWords();
  const call = useDesk();
  const [understood, setUnderstood] = useState(false);
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<{ refusal?: Sentence }>();

  async function erase() {
    if (busy) return;
    setBusy(true);
    const { refusal } = await call(ArchiveService.method.eraseGame, { game });
    setOutcome({ refusal });
    setBusy(false);
    if (!refusal) onErased?.();
  }

  return (
    <>
      <p>{say("ui.eraseGame.what")}</p>
      <p class="faint">{say("ui.eraseGame.stays")}</p>
      <CheckField label={say("ui.eraseGame.understood")} value={understood} onChange={setUnderstood} />
      <div>
        <Button tone="danger" disabled={!understood} busy={busy} onClick={() => void erase()}>
          {say("ui.eraseGame.do")}
        </Button>
      </div>
      {outcome && (
        <p class={outcome.refusal ? "warning" : "note"} role="alert">
          {outcome.refusal ? tell(outcome.refusal) : say("ui.eraseGame.done")}
        </p>
      )}
    </>
  );
}
