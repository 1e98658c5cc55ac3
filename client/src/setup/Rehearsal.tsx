import { useHttpRequest } from "../gateway/httpHooks";
import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { Card } from "../widgets/Card";
import { RefusalAlert } from "../widgets/RefusalAlert";
import { lobby } from "./lobbyApi";

export function Rehearsal({ headCount, unsaved }: { headCount: number; unsaved: boolean }) {
  const { tell } = useTranslator();
  const { run, busy, refusal } = useHttpRequest();
  return (
    <Card title={tell("ui.rehearse.title")}>
      <p class="faint">{tell("ui.rehearse.help")}</p>
      <div class="controls">
        <Button disabled={unsaved} busy={busy} onClick={() => void run(lobby.rehearse, { headCount })}>
          {tell("ui.rehearse.begin")}
        </Button>
      </div>
      <RefusalAlert refusal={refusal} />
    </Card>
  );
}
