import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { WORLD } from "../room/room";
import { TimeLeft } from "../widgets/clocks";

/** How a country's ballot stands, if it has one. */
export function OpenBallot({ country }: { country: string }) {
  const { ballot, citizens } = useRoom().nation(country);
  const { tell } = useTranslator();
  if (!ballot) return null;
  const undecided = citizens.filter((citizen) => !ballot.yes.includes(citizen)).join();
  return (
    <div class="spread note">
      <p>
        {tell("ui.ballot.open", { country, yes: ballot.yes.length, citizens: citizens.length, undecided })}
      </p>
      <TimeLeft ledger={WORLD} deadlineMs={ballot.deadlineMs} />
    </div>
  );
}
