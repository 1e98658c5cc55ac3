import { useState } from "preact/hooks";
import { useHttpRequest } from "../gateway/httpHooks";
import { ArchiveService } from "../gen/protos/archive_pb";
import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { Fold } from "../widgets/Card";
import { CheckField } from "../widgets/fields";
import { RefusalAlert } from "../widgets/RefusalAlert";

interface Props {
  game: string;
  onErased?: () => void;
}

export function EraseGame(props: Props) {
  const { tell } = useTranslator();
  return (
    <Fold title={tell("ui.eraseGame.title")}>
      <Confirmation {...props} />
    </Fold>
  );
}

/** Closing the fold forgets the tick. */
function Confirmation({ game, onErased }: Props) {
  const { tell } = useTranslator();
  const { run, busy, refusal } = useHttpRequest();
  const [understood, setUnderstood] = useState(false);
  const [erased, setErased] = useState(false);

  async function erase() {
    if (!(await run(ArchiveService.method.eraseGame, { game }))) return;
    setErased(true);
    onErased?.();
  }

  return (
    <>
      <p>{tell("ui.eraseGame.what")}</p>
      <p class="faint">{tell("ui.eraseGame.stays")}</p>
      <CheckField label={tell("ui.eraseGame.understood")} value={understood} onChange={setUnderstood} />
      <div>
        <Button tone="danger" disabled={!understood} busy={busy} onClick={() => void erase()}>
          {tell("ui.eraseGame.do")}
        </Button>
      </div>
      <RefusalAlert refusal={refusal} />
      {erased && !refusal && (
        <p class="note" role="alert">
          {tell("ui.eraseGame.done")}
        </p>
      )}
    </>
  );
}
