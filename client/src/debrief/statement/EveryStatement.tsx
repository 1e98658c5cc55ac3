import { byName } from "../../i18n/byName";
import { useWords } from "../../i18n/translator";
import { PrintButton } from "../../print/PrintButton";
import { useRoom } from "../../room/context";
import { PlayerPicker } from "../../widgets/pickers";
import type { ChartProps } from "../charts/figures";
import { useChoice } from "../choices";
import { StatementSheet, StatementView } from "./StatementView";

/** Nobody's is shown until they are picked: this may be on the projector. */
export function EveryStatement({ figures: { statements } }: ChartProps) {
  const room = useRoom();
  const { say, player: nameOf } = useWords();
  const [picked, setPicked] = useChoice("pick");
  const shown = statements.find(({ player }) => player === picked);
  const sorted = byName(statements, ({ player }) => nameOf(player));
  const sheets = (withJournal: boolean) =>
    sorted.map((each) => <StatementSheet key={each.player} statement={each} withJournal={withJournal} />);

  return (
    <section class="stack" aria-label={say("debrief.tab.statements")}>
      <h2>{say("debrief.tab.statements")}</h2>
      <div class="controls">
        <PlayerPicker
          label={say("debrief.player")}
          among={statements.flatMap(({ player }) => room.player(player) ?? [])}
          value={picked}
          onChange={setPicked}
        />
        <PrintButton label={say("debrief.statement.printAll")}>{sheets(false)}</PrintButton>
        <PrintButton label={say("debrief.statement.printAllJournals")}>{sheets(true)}</PrintButton>
      </div>
      {shown && <StatementView statement={shown} />}
    </section>
  );
}
