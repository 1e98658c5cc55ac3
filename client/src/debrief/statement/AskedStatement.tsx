import { create } from "@bufbuild/protobuf";
import { useEffect, useState } from "preact/hooks";
import { useHttpApi, type HttpOutcome } from "../../gateway/httpApi";
import { StatementService, type GetStatementResponseSchema } from "../../gen/protos/debrief_pb";
import type { Country } from "../../gen/protos/game_pb";
import { PictureSchema } from "../../gen/protos/gateway_pb";
import { PlayerViewSchema, type PlayerView } from "../../gen/protos/views_pb";
import { useTranslator } from "../../i18n/translator";
import { withMessages } from "../../i18n/WithMessages";
import { POLL_PARTS } from "../../polls/wording";
import { RoomContext, useRoom } from "../../room/context";
import type { Room } from "../../room/room";
import { Button } from "../../widgets/Button";
import { Fold } from "../../widgets/Card";
import { PlayerPicker } from "../../widgets/pickers";
import { StatementView } from "./StatementView";

/** A player's own, or that of anyone among those at a table. */
type Whose = { player: string; unfolded?: boolean } | { among: PlayerView[] };

export default withMessages(["debrief", ...POLL_PARTS], function StatementFold(whose: Whose) {
  const { tell } = useTranslator();
  if ("player" in whose && whose.unfolded) return <Fresh player={whose.player} />;
  return "player" in whose ? (
    <Fold title={tell("debrief.statement.own")}>
      <Fresh player={whose.player} />
    </Fold>
  ) : (
    <Fold title={tell("debrief.tab.statements")}>
      <Picked among={whose.among} />
    </Fold>
  );
});

function Picked({ among }: { among: PlayerView[] }) {
  const { tell } = useTranslator();
  const [player, setPlayer] = useState("");
  return (
    <>
      <PlayerPicker label={tell("debrief.player")} among={among} value={player} onChange={setPlayer} />
      {player && <Fresh player={player} />}
    </>
  );
}

/** An erasure changes the names in the room, and the ids in a statement. */
function Fresh({ player }: { player: string }) {
  const names = useRoom().world.players.map(({ name }) => name);
  return <Asked key={[player, ...names].join()} player={player} />;
}

/** A statement has only ids. They are the live room's, unless it comes with names of its own. */
function withNames(room: Room, names: Record<string, string>, countries: Country[]): Room {
  const players = Object.entries(names).map(([id, name]) => create(PlayerViewSchema, { id, name }));
  return players.length
    ? room.with(create(PictureSchema, { world: { ...room.world, players }, countries }), 0)
    : room;
}

function Asked({ player }: { player: string }) {
  const { tell, say } = useTranslator();
  const call = useHttpApi();
  const [outcome, setOutcome] = useState<HttpOutcome<typeof GetStatementResponseSchema>>();
  const room = useRoom();
  useEffect(() => {
    if (!outcome) void call(StatementService.method.getStatement, { player }).then(setOutcome);
  }, [call, player, outcome]);

  if (outcome?.refusal) {
    return (
      <div class="warning" role="alert">
        <p>{say(outcome.refusal)}</p>
        <Button onClick={() => setOutcome(undefined)}>{tell("debrief.again")}</Button>
      </div>
    );
  }
  const { statement, names = {}, countries = [] } = outcome?.reply ?? {};
  return statement ? (
    <RoomContext.Provider value={withNames(room, names, countries)}>
      <StatementView statement={statement} />
    </RoomContext.Provider>
  ) : (
    <p role="status">{tell("debrief.statement.coming")}</p>
  );
}
