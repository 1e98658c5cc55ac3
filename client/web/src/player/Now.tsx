import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Controls } from "../actions/Controls";
import { TableStatus } from "../board/TableStatus";
import type { PlayerView } from "../gen/protos/views_pb";
import { Prompts, promptsIn } from "../moves/Prompts";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { useWords } from "../words/words";

const WALK_MS = 45_000;

/** The one thing to do now, or else why there is nothing. */
export function Now({ me }: { me: PlayerView }) {
  const room = useRoom();
  const { say } = useWords();
  const prompts = promptsIn(room, { player: me.id });
  const asked = prompts.length > 0;
  const panel = useKeptFocus();

  return (
    <section {...panel} class={asked ? "now asked" : "now"} aria-label={say("ui.now")}>
      <Arrival me={me} />
      {asked ? <Prompts prompts={prompts} /> : <Waiting me={me} />}
      {room.seat(me)?.inJail && <Controls actions={room.offered({ place: "card", player: me.id })} />}
      <Controls actions={room.offered({ place: "returning", player: me.id })} />
    </section>
  );
}

function Waiting({ me }: { me: PlayerView }) {
  const room = useRoom();
  const { say, tell } = useWords();
  if (me.status !== "playing") return <p class="status">{tell({ key: `ui.now.${me.status}` })}</p>;
  if (!room.seat(me)) return <p class="status">{say("ui.now.inTransit", { country: me.country })}</p>;
  return <TableStatus country={me.country} />;
}

/** A token crosses the room at once. Its player must be told to follow it. */
function Arrival({ me }: { me: PlayerView }) {
  const { say, flagged } = useWords();
  const [reached, setReached] = useState(me.journey);
  useEffect(() => {
    const timer = setTimeout(() => setReached(me.journey), WALK_MS);
    return () => clearTimeout(timer);
  }, [me.journey]);
  if (reached === me.journey || me.status !== "playing") return null;
  return (
    <div class="spread note" role="status">
      <strong>{say("ui.now.walk", { table: flagged(me.country) })}</strong>
      <Button onClick={() => setReached(me.journey)}>{say("ui.now.there")}</Button>
    </div>
  );
}

/** An answered question takes its buttons away. The focus then stays in the panel, a Tab from the next. */
function useKeptFocus() {
  const ref = useRef<HTMLElement>(null);
  const focused = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const lost = focused.current instanceof Node && !focused.current.isConnected;
    if (lost && document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  });
  return { ref, tabIndex: -1, onFocusIn: (event: FocusEvent) => (focused.current = event.target) };
}
