import { TakeHome } from "../archive/TakeHome";
import type { Standings as Final } from "../gen/protos/views_pb";
import { useWords } from "../i18n/translator";
import { Standings } from "../news/Standings";
import { Games } from "../setup/Games";
import { Card } from "../widgets/Card";
import { ReplayButton } from "./ReplayButton";

export function AfterTheBell({ standings }: { standings: Final }) {
  const { say } = useWords();
  return (
    <div class="halves">
      <div class="stack">
        <Card title={say("ui.console.over")}>
          <p>{say("ui.console.over.help")}</p>
          <div class="controls">
            <ReplayButton at="face=debrief" tone="main">
              {say("ui.console.openDebrief")}
            </ReplayButton>
            <ReplayButton>{say("ui.console.openReplay")}</ReplayButton>
          </div>
        </Card>
        <TakeHome game="" />
        <Games few={3} />
      </div>
      <div class="stack">
        <Standings standings={standings} />
      </div>
    </div>
  );
}
