import { ExportGame } from "../archive/ExportGame";
import type { Standings as Final } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { Standings } from "../news/Standings";
import { StoredGames } from "../setup/StoredGames";
import { Button } from "../widgets/Button";
import { Card } from "../widgets/Card";
import { useGoToPage } from "./pages";
import { DuePolls } from "./polls/DuePolls";
import { ReplayButton } from "./ReplayButton";

export function GameOverPage({ standings }: { standings: Final }) {
  const { tell } = useTranslator();
  const goTo = useGoToPage();
  return (
    <div class="halves">
      <div class="stack">
        <Card title={tell("ui.console.over")}>
          <p>{tell("ui.console.over.help")}</p>
          <div class="controls">
            <Button tone="main" onClick={() => goTo({ id: "present" })}>
              {tell("lesson.present.open")}
            </Button>
            <ReplayButton at="face=debrief">{tell("ui.console.openDebrief")}</ReplayButton>
            <ReplayButton>{tell("ui.console.openReplay")}</ReplayButton>
          </div>
        </Card>
        <DuePolls when="after" />
        <ExportGame game="" />
        <StoredGames few={3} />
      </div>
      <div class="stack">
        <Standings standings={standings} />
      </div>
    </div>
  );
}
