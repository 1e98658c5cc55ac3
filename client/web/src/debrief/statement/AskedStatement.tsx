import { useEffect, useState } from "preact/hooks";
import debrief from "../../../../messages/debrief/en.json";
import { useDesk, type DeskOutcome } from "../../gateway/desk";
import { StatementService, type GetStatementResponseSchema } from "../../gen/protos/debrief_pb";
import type { PlayerView } from "../../gen/protos/views_pb";
import { Button } from "../../widgets/Button";
import { Fold } from "../../widgets/Card";
import { PlayerPicker } from "../../widgets/pickers";
import { withParts } from "../../words/withParts";
import { useWords } from "../../words/words";
import { StatementView } from "./StatementView";

/** A player's own, or that of anyone among those at a table. */
type Whose = { player: string } | { among: PlayerView[] };

export default withParts({ debrief }, function StatementFold(whose: Whose) {
  const { say } = useWords();
  return "player" in whose ? (
    <Fold title={say("debrief.statement.own")}>
      <Asked key={whose.player} player={whose.player} />
    </Fold>
  ) : (
    <Fold title={say("debrief.tab.statements")}>
      <Picked among={whose.among} />
    </Fold>
  );
});

function Picked({ among }: { among: PlayerView[] }) {
  const { say } = useWords();
  const [player, setPlayer] = useState("");
  return (
    <>
      <PlayerPicker label={say("debrief.player")} among={among} value={player} onChange={setPlayer} />
      {player && <Asked key={player} player={player} />}
    </>
  );
}

function Asked({ player }: { player: string }) {
  const { say, tell } = useWords();
  const call = useDesk();
  const [outcome, setOutcome] = useState<DeskOutcome<typeof GetStatementResponseSchema>>();
  useEffect(() => {
    if (!outcome) void call(StatementService.method.getStatement, { player }).then(setOutcome);
  }, [call, player, outcome]);

  if (outcome?.refusal) {
    return (
      <div class="warning" role="alert">
        <p>{tell(outcome.refusal)}</p>
        <Button onClick={() => setOutcome(undefined)}>{say("debrief.again")}</Button>
      </div>
    );
  }
  const statement = outcome?.reply.statement;
  return statement ? (
    <StatementView statement={statement} />
  ) : (
    <p role="status">{say("debrief.statement.coming")}</p>
  );
}
