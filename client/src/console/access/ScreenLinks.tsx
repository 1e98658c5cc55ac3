import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Card } from "../../widgets/Card";
import { ReplaceKey } from "./ReplaceKey";

/** The ways to the screens that everyone looks at. */
export function ScreenLinks() {
  const { viewer, settings } = useRoom();
  const { tell } = useTranslator();
  return (
    <Card title={tell("ui.screens.title")}>
      <div>
        <a href={viewer.projectorUrl} target="_blank" rel="noreferrer">
          {tell("ui.screens.projector")}
        </a>
        <p class="faint">{tell("ui.screens.projector.help")}</p>
      </div>
      <div>
        <a href={viewer.allTablesUrl} target="_blank" rel="noreferrer">
          {tell("ui.screens.everyTable")}
        </a>
        <p class="faint">
          {tell("ui.screens.everyTable.help")}{" "}
          {settings.decisionSeconds !== undefined && tell("ui.screens.everyTable.deadline")}
        </p>
      </div>
      <ReplaceKey />
    </Card>
  );
}
