import { useState } from "preact/hooks";
import { ArchiveService } from "../gen/protos/archive_pb";
import { useWords } from "../i18n/translator";
import { Problem } from "../setup/Problem";
import { useErrand } from "../setup/useLobby";
import { Button } from "../widgets/Button";
import { Fold } from "../widgets/Card";
import { CheckField } from "../widgets/fields";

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
  const { say } = useWords();
  const { run, busy, refusal } = useErrand();
  const [understood, setUnderstood] = useState(false);
  const [erased, setErased] = useState(false);

  async function erase() {
    if (!(await run(ArchiveService.method.eraseGame, { game }))) return;
    setErased(true);
    onErased?.();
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
      <Problem refusal={refusal} />
      {erased && !refusal && (
        <p class="note" role="alert">
          {say("ui.eraseGame.done")}
        </p>
      )}
    </>
  );
}
