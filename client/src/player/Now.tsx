import { Controls } from "../actions/Controls";
import { TableStatus } from "../board/TableStatus";
import type { PlayerView } from "../gen/protos/views_pb";
import { useWords } from "../i18n/translator";
import { Plays } from "../moves/Plays";
import { Prompts, promptsIn } from "../moves/Prompts";
import { why } from "../moves/why";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { useKeptFocus } from "../widgets/useKeptFocus";
import { useWideScreen } from "../widgets/useWideScreen";
import { Arrival } from "./Arrival";
import { Outcome } from "./Outcome";
import { StandIn } from "./StandIn";
import { useChime } from "./useChime";

interface Props {
  me: PlayerView;
  /** The panel that is open, and how to open another. */
  panel: string;
  onTurnTo: (panel: string) => void;
}

/** The one thing to do now, or else why there is nothing. */
export function Now({ me, panel, onTurnTo }: Props) {
  const room = useRoom();
  const words = useWords();
  // A bot that stands in gives the answers.
  const prompts = me.standIn ? [] : promptsIn(room, { player: me.id });
  const asked = prompts.length > 0;
  const wide = useWideScreen();
  const focus = useKeptFocus();
  useChime(me.id, prompts);
  const errand = ERRANDS.find(
    (errand) => errand.panel !== panel && room.offered({ ...errand.wanted, player: me.id }).length > 0,
  );

  return (
    <>
      <section {...focus} class={asked ? "now asked" : "now"} aria-label={words.say("ui.now")}>
        {!wide && <Outcome me={me} crowded={prompts.some(([{ kind }]) => kind !== "throwDice")} />}
        <Arrival me={me} />
        {me.boundFor && <p class="note">{words.say("ui.now.boundFor", { country: me.boundFor })}</p>}
        {me.standIn && <StandIn player={me.id} />}
        {asked ? <Prompts prompts={prompts} /> : <Waiting me={me} />}
        {!me.standIn && <Plays player={me.id} />}
        {errand && (!asked || errand.panel === "trade") && (
          <Button onClick={() => onTurnTo(errand.panel)}>{words.say(errand.key)}</Button>
        )}
        {room.seat(me)?.inJail && <Controls actions={room.offered({ place: "card", player: me.id })} />}
        <Controls actions={room.offered({ place: "returning", player: me.id })} />
      </section>
      {/* A screen reader announces only changes to a region that was there before, which a question was not. */}
      <p class="unseen" aria-live="assertive" aria-atomic="true">
        {prompts.flatMap((answers) => why(answers, room, words)).join(" ")}
      </p>
    </>
  );
}

/** What waits on another panel, where a newcomer would not look. Someone is waiting on an offer, so it shows even beside a question. */
const ERRANDS = [
  { wanted: { kind: "acceptOffer" }, panel: "trade", key: "ui.now.offer" },
  { wanted: { place: "request" }, panel: "passport", key: "ui.now.request" },
  { wanted: { kind: "sing" }, panel: "passport", key: "ui.now.sing" },
] as const;

function Waiting({ me }: { me: PlayerView }) {
  const room = useRoom();
  const { say, tell } = useWords();
  if (me.removed) return <p class="status">{say("ui.now.removed")}</p>;
  if (me.status !== "playing") return <p class="status">{tell({ key: `ui.now.${me.status}` })}</p>;
  if (room.isInTransit(me)) return <p class="status">{say("ui.now.inTransit")}</p>;
  const { seats, mover, question } = room.board(me.country);
  const next = seats.find(({ player }) => player !== (mover || question?.player));
  return (
    <div>
      <TableStatus country={me.country} />
      {next?.player === me.id && <strong>{say("ui.now.next")}</strong>}
    </div>
  );
}
