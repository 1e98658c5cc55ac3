import { OpenBallot } from "../ballots/OpenBallot";
import { Seats } from "../board/Seats";
import { TableStatus } from "../board/TableStatus";
import { Prompts, promptsIn } from "../moves/Prompts";
import { useRoom } from "../room/context";
import { Card, Fold } from "../widgets/Card";
import { useWords } from "../words/words";
import { TableLink } from "../gathering/Roster";

/** Every table: what it waits for, and the means to answer for whoever keeps it waiting. */
export function Tables() {
  const room = useRoom();
  const { say, flagged } = useWords();
  return (
    <div class="cards">
      {room.countryIds.map((country) => {
        const prompts = promptsIn(room, { country });
        return (
          <Card key={country} title={flagged(country)} aside={<TableLink country={country} />}>
            <TableStatus country={country} />
            <OpenBallot country={country} />
            <Fold title={say("ui.console.answer")}>
              {prompts.length === 0 && <p class="faint">{say("ui.console.noQuestion")}</p>}
              <Prompts prompts={prompts} named />
            </Fold>
            <Fold title={say("ui.console.seats", { count: room.board(country).seats.length })}>
              <Seats country={country} />
            </Fold>
          </Card>
        );
      })}
    </div>
  );
}
