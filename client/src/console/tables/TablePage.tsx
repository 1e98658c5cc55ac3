import { ActionButton } from "../../actions/ActionButton";
import { Board } from "../../board/Board";
import { TableStatus } from "../../board/TableStatus";
import { Handovers } from "../../cardboard/Handovers";
import { TokenMoves } from "../../cardboard/TokenMoves";
import { LeaderQuestion } from "../../cardboard/LeaderQuestion";
import { SaleForm } from "../../cardboard/SaleForm";
import { CountryName } from "../../design/Flag";
import { useTranslator } from "../../i18n/translator";
import { Plays } from "../../moves/Plays";
import { isSealed, Prompts, promptsIn } from "../../moves/Prompts";
import { answersTo, SealedBid } from "../../moves/SealedBid";
import { useRoom } from "../../room/context";
import { minutesAndSeconds } from "../../room/time";
import { Fold } from "../../widgets/Card";
import { PlayerName } from "../../widgets/Token";
import { CommandControl, offerOf } from "../CommandControl";
import { Corrections } from "../corrections/Corrections";
import { LastSteps } from "../corrections/LastSteps";
import { CountryControls } from "../countries/Countries";
import { BallotControls } from "../economy/BallotControls";
import { AnnounceForm } from "../notes/AnnounceForm";
import { PlayerList } from "../players/PlayerList";
import { useNow } from "../useNow";
import { RoundWaits } from "./RoundWaits";
import { TableLink } from "./TableLink";
import { isDown, waitAt } from "./waits";

/** One table: its board, its seats, and all that the facilitator can do there. */
export function TablePage({ country }: { country: string }) {
  const room = useRoom();
  const { tell } = useTranslator();
  return (
    <div class="stack">
      <div class="seat-row">
        <PlayerList players={room.playersAt(country)} seated />
      </div>
      <div class="table-page">
        <div class="stack">
          <header class="spread">
            <h2>
              <CountryName country={country} />
            </h2>
            <TableLink country={country} />
          </header>
          <Board country={country} />
        </div>
        <div class="stack">
          <CurrentWait country={country} />
          <LeaderQuestion country={country} />
          <TokenMoves country={country} />
          <Handovers country={country} />
        </div>
        <div class="stack">
          <LastSteps country={country} />
          <Corrections country={country} />
          <Fold title={tell("ui.tables.announce")}>
            <CommandControl kind="announce" form={AnnounceForm} country={country} />
          </Fold>
          <Fold title={tell("ui.tables.government")}>
            <CountryControls country={country} />
          </Fold>
          <BallotControls country={country} />
        </div>
      </div>
    </div>
  );
}

/** What the table waits for: the default, and every answer that the facilitator may give instead. */
function CurrentWait({ country }: { country: string }) {
  const room = useRoom();
  const { tell, say } = useTranslator();
  const wait = waitAt(room, country, useNow());
  const hurry = offerOf(room, "hurry", { country });
  const { round, sealedAuctions } = room.board(country);
  const prompts = promptsIn(room, { country }).filter((prompt) => !isSealed(prompt, room));
  if (isDown(room, country))
    return <p class="warning">{tell("ui.attention.down.table", { ledger: country })}</p>;
  return (
    <section class="card waiting" aria-label={tell("ui.console.answer")}>
      <header class="spread">
        <h2>{wait ? tell("ui.tables.waited", { time: minutesAndSeconds(wait.seconds) }) : tell("ui.now")}</h2>
        {wait && hurry && !round && (
          <ActionButton action={hurry} filling={{ question: wait.id }}>
            {say({ key: `ui.do.hurry.${wait.kind}`, facts: { country } })}
          </ActionButton>
        )}
      </header>
      <TableStatus country={country} />
      <CommandControl kind="enterSale" form={SaleForm} country={country} />
      {round ? (
        <>
          <RoundWaits country={country} />
          <Fold title={tell("ui.console.answer")}>
            <Prompts prompts={prompts} named />
            {sealedAuctions.flatMap((auction) =>
              auction.bidders
                .filter((player) => answersTo(auction, player, country, room).length > 0)
                .map((player) => (
                  <div key={`${auction.id} ${player}`}>
                    <PlayerName player={player} />
                    <SealedBid {...{ player, country, auction }} />
                  </div>
                )),
            )}
          </Fold>
        </>
      ) : (
        <Prompts prompts={prompts} named />
      )}
      {room.playersAt(country).map(({ id }) => (
        <Plays key={id} player={id} named />
      ))}
    </section>
  );
}
