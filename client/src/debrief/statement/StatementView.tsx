import type { Statement } from "../../gen/protos/debrief_pb";
import { useWords } from "../../i18n/translator";
import { PrintButton } from "../../print/PrintButton";
import { Sheet } from "../../print/Sheet";
import { Fold } from "../../widgets/Card";
import { Journal } from "./Journal";
import { StatementPage } from "./StatementPage";

/** One player's statement on a screen. */
export function StatementView({ statement }: { statement: Statement }) {
  const { say } = useWords();
  return (
    <>
      <StatementPage statement={statement} />
      <Fold title={say("debrief.journal")}>
        <Journal entries={statement.journal} />
      </Fold>
      <PrintButton label={say("debrief.statement.print")}>
        <StatementSheet statement={statement} withJournal />
      </PrintButton>
    </>
  );
}

export function StatementSheet({ statement, withJournal }: { statement: Statement; withJournal: boolean }) {
  const { say } = useWords();
  return (
    <Sheet>
      <div class="statement-sheet">
        <h1>{say("debrief.statement.of", { player: statement.player })}</h1>
        <StatementPage statement={statement} />
        {withJournal && <h3>{say("debrief.journal")}</h3>}
        {withJournal && <Journal entries={statement.journal} />}
      </div>
    </Sheet>
  );
}
