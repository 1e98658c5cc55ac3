import { ActionButton } from "../../actions/ActionButton";
import { OpenBallot } from "../../ballots/OpenBallot";
import { wouldPass } from "../../ballots/silence";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { offerOf } from "../CommandControl";

/** Calls a country's ballot, or shows how it stands and ends it. */
export function BallotControls({ country }: { country: string }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const { ballot } = room.nation(country);
  const action = offerOf(room, ballot ? "closeBallot" : "callBallot", { country });
  if (!ballot) return action ? <ActionButton key="call" action={action} /> : null;
  const closing = (cancel: boolean) =>
    ({ question: ballot.id, kind: { case: "closeBallot", value: { cancel } } }) as const;
  return (
    <>
      <OpenBallot country={country} />
      {action && (
        <div class="controls">
          <ActionButton action={action} filling={closing(true)}>
            {tell("ui.do.closeBallot.fails")}
          </ActionButton>
          {wouldPass(room, country) && (
            <ActionButton action={action} filling={closing(false)}>
              {tell("ui.do.closeBallot.passes")}
            </ActionButton>
          )}
        </div>
      )}
    </>
  );
}
