import { submit } from "../actions/useCommand";
import { useAsk } from "../gateway/context";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { lobby } from "./lobbyApi";
import { Problem } from "./Problem";
import "./setup.css";
import { useErrand, useLookUp } from "./useLobby";

/** What the host itself has to tell the facilitator, in any phase. */
export function HostNotices() {
  return useRoom().world.game.startsWith("rehearsal-") ? <Rehearsing /> : <Moved />;
}

function Rehearsing() {
  const { say } = useWords();
  const { run, busy, refusal } = useErrand();
  return (
    <section class="host-notice" aria-label={say("ui.rehearse.running")}>
      <p>{say("ui.rehearse.during")}</p>
      <Button tone="main" busy={busy} onClick={() => void run(lobby.endRehearsal, {})}>
        {say("ui.rehearse.end")}
      </Button>
      <Problem refusal={refusal} />
    </section>
  );
}

/** A browser keeps a seat's key for one address, so at another everyone has to tap their name again. */
function Moved() {
  const room = useRoom();
  const ask = useAsk();
  const { say } = useWords();
  const [check, refresh] = useLookUp(lobby.checkNetwork, `${room.world.game} ${room.viewer.joinUrl}`);
  const { run, busy, refusal } = useErrand();
  if (!check?.movedFrom) return null;

  const accept = () => run(lobby.acceptMove, {}).then(refresh);
  const anyoneJoined = room.world.players.some(({ joined, bot }) => joined && !bot);
  const reopening = room.offered({ kind: "reopenNames" }).find(({ player }) => !player);
  return (
    <section class="host-notice" aria-label={say("ui.moved.title")}>
      <p>
        <b>{say("ui.moved", { before: check.movedFrom, now: check.url })}</b> {say("ui.moved.signs")}{" "}
        {anyoneJoined && say("ui.moved.names")}
      </p>
      {anyoneJoined && reopening && (
        <Button
          tone="main"
          busy={busy}
          onClick={() => void submit(ask, reopening).then((done) => (done ? accept() : undefined))}
        >
          {say("ui.moved.reopen")}
        </Button>
      )}
      <Button busy={busy} onClick={() => void accept()}>
        {say("ui.close")}
      </Button>
      <Problem refusal={refusal} />
    </section>
  );
}
