import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { TimeLeft } from "../widgets/clocks";
import { tallyOf, wouldPass } from "./silence";
import { TallyBar } from "./TallyBar";

/** How a country's ballot stands, if it has one. */
export function OpenBallot({ country }: { country: string }) {
  const room = useRoom();
  const { ballot, citizens } = room.nation(country);
  const { tell } = useTranslator();
  if (!ballot) return null;
  const undecided = citizens.filter((citizen) => !ballot.yes.includes(citizen)).join();
  const outlook = tell(wouldPass(room, country) ? "ui.ballot.passing" : "ui.ballot.failing");
  // Otherwise the first no ends it, and whoever has not said yes is still to vote.
  const outlastsNo = room.settings.openBallots || room.settings.majority;
  return (
    <div class="open-ballot">
      <TallyBar country={country} />
      <TimeLeft ledger={WORLD} deadlineMs={ballot.deadlineMs} />
      <p>
        {outlastsNo
          ? `${tell("ui.ballot.tally", { country, ...tallyOf(room, country) })}. ${outlook}`
          : tell("ui.ballot.open", { country, yes: ballot.yes.length, citizens: citizens.length, undecided })}
      </p>
    </div>
  );
}
