import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Card } from "../widgets/Card";
import { ReplaceKey } from "./access/ReplaceKey";

/** The ways to the screens that everyone looks at. */
export function SharedScreens() {
  const { viewer, settings } = useRoom();
  const { say } = useWords();
  return (
    <Card title={say("ui.screens.title")}>
      <div>
        <a href={viewer.projectorUrl} target="_blank" rel="noreferrer">
          {say("ui.screens.projector")}
        </a>
        <p class="faint">{say("ui.screens.projector.help")}</p>
      </div>
      <div>
        <a href={viewer.allTablesUrl} target="_blank" rel="noreferrer">
          {say("ui.screens.everyTable")}
        </a>
        <p class="faint">
          {say("ui.screens.everyTable.help")}{" "}
          {settings.decisionSeconds !== undefined && say("ui.screens.everyTable.deadline")}
        </p>
      </div>
      <ReplaceKey />
    </Card>
  );
}
