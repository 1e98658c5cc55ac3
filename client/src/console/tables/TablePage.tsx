import { ActionButton } from "../../actions/ActionButton";
import { Board } from "../../board/Board";
import { TableStatus } from "../../board/TableStatus";
import { Handovers } from "../../cardboard/Handovers";
import { LeaderQuestion } from "../../cardboard/LeaderQuestion";
import { SaleForm } from "../../cardboard/SaleForm";
import { useWords } from "../../i18n/translator";
import { Plays } from "../../moves/Plays";
import { Prompts, promptsIn } from "../../moves/Prompts";
import { useRoom } from "../../room/context";
import { minutesAndSeconds } from "../../room/time";
import { Fold } from "../../widgets/Card";
import { AnnounceForm } from "../AnnounceForm";
import { Corrections } from "../corrections/Corrections";
import { LastSteps } from "../corrections/LastSteps";
import { Government } from "../Countries";
import { BallotControls } from "../economy/BallotControls";
import { Control, offerOf } from "../offers";
import { PlayerList } from "../players/PlayerList";
import { useNow } from "../useNow";
import { isDown, waitAt } from "../waits";
import { TableLink } from "./TableLink";

/** One table: its board, its seats, and all that the facilitator can do there. */
export function TablePage({ country }: { country: string }) {
  const room = useRoom();
  const { say, flagged } = useWords();
  return (
    <div class="stack">
      <div class="seat-row">
        <PlayerList players={room.playersAt(country)} seated />
      </div>
      <div class="table-page">
        <div class="stack">
          <header class="spread">
            <h2>{flagged(country)}</h2>
            <TableLink country={country} />
          </header>
          <Board country={country} />
        </div>
        <div class="stack">
          <Waiting country={country} />
          <LeaderQuestion country={country} />
          <Handovers country={country} />
        </div>
        <div class="stack">
          <LastSteps country={country} />
          <Corrections country={country} />
          <Fold title={say("ui.tables.announce")}>
            <Control kind="announce" form={AnnounceForm} country={country} />
          </Fold>
          <Fold title={say("ui.tables.government")}>
            <Government country={country} />
          </Fold>
          <BallotControls country={country} />
        </div>
      </div>
    </div>
  );
}

/** What the table waits for: the default, and every answer that the facilitator may give instead. */
function Waiting({ country }: { country: string }) {
  const room = useRoom();
  const { say, tell } = useWords();
  const wait = waitAt(room, country, useNow());
  const hurry = offerOf(room, "hurry", { country });
  if (isDown(room, country))
    return <p class="warning">{say("ui.attention.down.table", { ledger: country })}</p>;
  return (
    <section class="card waiting" aria-label={say("ui.console.answer")}>
      <header class="spread">
        <h2>{wait ? say("ui.tables.waited", { time: minutesAndSeconds(wait.seconds) }) : say("ui.now")}</h2>
        {wait && hurry && (
          <ActionButton action={hurry} filling={{ question: wait.id }}>
            {tell({ key: `ui.do.hurry.${wait.kind}`, facts: { country } })}
          </ActionButton>
        )}
      </header>
      <TableStatus country={country} />
      <Control kind="enterSale" form={SaleForm} country={country} />
      <Prompts prompts={promptsIn(room, { country })} named />
      {room.playersAt(country).map(({ id }) => (
        <Plays key={id} player={id} named />
      ))}
    </section>
  );
}
