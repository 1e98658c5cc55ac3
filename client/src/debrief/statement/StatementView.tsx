import type { Statement } from "../../gen/protos/debrief_pb";
import { useTranslator } from "../../i18n/translator";
import { PrintButton } from "../../print/PrintButton";
import { Sheet } from "../../print/Sheet";
import { Fold } from "../../widgets/Card";
import { Journal } from "./Journal";
import { SaveStatement } from "./SaveStatement";
import { StatementPage } from "./StatementPage";

/** One player's statement on a screen. */
export function StatementView({ statement }: { statement: Statement }) {
  const { tell } = useTranslator();
  return (
    <>
      <StatementPage statement={statement} />
      <Fold title={tell("debrief.journal")}>
        <Journal entries={statement.journal} />
      </Fold>
      <SaveStatement statement={statement} />
      <PrintButton label={tell("debrief.statement.print")}>
        <StatementSheet statement={statement} withJournal />
      </PrintButton>
    </>
  );
}

export function StatementSheet({ statement, withJournal }: { statement: Statement; withJournal: boolean }) {
  const { tell } = useTranslator();
  return (
    <Sheet>
      <div class="statement-sheet">
        <h1>{tell("debrief.statement.of", { player: statement.player })}</h1>
        <StatementPage statement={statement} />
        {withJournal && <h3>{tell("debrief.journal")}</h3>}
        {withJournal && <Journal entries={statement.journal} />}
      </div>
    </Sheet>
  );
}
