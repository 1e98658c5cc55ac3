import { useState } from "preact/hooks";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Differences } from "../rules/Differences";
import { lawAt } from "../rules/localRules";
import { Button } from "../widgets/Button";
import { recall, remember } from "../widgets/deviceMemory";

/** Tells a player what is different, at the start and whenever they come to other rules than they last read. */
export function Briefing({ country }: { country: string }) {
  const room = useRoom();
  const { say } = useWords();
  const memory = `briefed.${room.viewer.player}`;
  const [read, setRead] = useState(() => recall(memory));
  const law = `${room.world.game} ${lawAt(room.country(country))}`;

  function dismiss() {
    remember(memory, law);
    setRead(law);
  }

  return (
    <div class="briefing" role="status">
      {read !== law && (
        <Differences country={country}>
          <Button onClick={dismiss}>{say("ui.notice.read")}</Button>
        </Differences>
      )}
    </div>
  );
}
