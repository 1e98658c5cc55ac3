import { useWords } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { Card } from "../widgets/Card";
import { lobby } from "./lobbyApi";
import { Problem } from "./Problem";
import { useErrand } from "./useLobby";

export function Rehearsal({ headCount, unsaved }: { headCount: number; unsaved: boolean }) {
  const { say } = useWords();
  const { run, busy, refusal } = useErrand();
  return (
    <Card title={say("ui.rehearse.title")}>
      <p class="faint">{say("ui.rehearse.help")}</p>
      <div class="controls">
        <Button disabled={unsaved} busy={busy} onClick={() => void run(lobby.rehearse, { headCount })}>
          {say("ui.rehearse.begin")}
        </Button>
      </div>
      <Problem refusal={refusal} />
    </Card>
  );
}
