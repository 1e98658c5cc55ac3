import { byName } from "../../i18n/byName";
import { useTranslator } from "../../i18n/translator";
import { PrintButton } from "../../print/PrintButton";
import { useRoom } from "../../room/context";
import { PlayerPicker } from "../../widgets/pickers";
import type { ChartProps } from "../charts/figures";
import { useChoice } from "../choices";
import { StatementSheet, StatementView } from "./StatementView";

/** Nobody's is shown until they are picked: this may be on the projector. */
export function EveryStatement({ figures: { statements } }: ChartProps) {
  const room = useRoom();
  const { tell, player: nameOf } = useTranslator();
  const [picked, setPicked] = useChoice("pick");
  const shown = statements.find(({ player }) => player === picked);
  const sorted = byName(statements, ({ player }) => nameOf(player));
  const sheets = (withJournal: boolean) =>
    sorted.map((each) => <StatementSheet key={each.player} statement={each} withJournal={withJournal} />);

  return (
    <section class="stack" aria-label={tell("debrief.tab.statements")}>
      <h2>{tell("debrief.tab.statements")}</h2>
      <div class="controls">
        <PlayerPicker
          label={tell("debrief.player")}
          among={statements.flatMap(({ player }) => room.player(player) ?? [])}
          value={picked}
          onChange={setPicked}
        />
        <PrintButton label={tell("debrief.statement.printAll")}>{sheets(false)}</PrintButton>
        <PrintButton label={tell("debrief.statement.printAllJournals")}>{sheets(true)}</PrintButton>
      </div>
      {shown && <StatementView statement={shown} />}
    </section>
  );
}
