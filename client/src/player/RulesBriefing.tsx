import { useState } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Differences } from "../rules/Differences";
import { rulesKey } from "../rules/localRules";
import { Button } from "../widgets/Button";
import { recall, remember } from "../widgets/deviceStorage";

/** Tells a player what is different, at the start and whenever they come to other rules than they last read. */
export function RulesBriefing({ country }: { country: string }) {
  const room = useRoom();
  const { tell } = useTranslator();
  const memory = `briefed.${room.viewer.player}`;
  const [read, setRead] = useState(() => recall(memory));
  const rules = `${room.world.game} ${rulesKey(room.country(country))}`;

  function dismiss() {
    remember(memory, rules);
    setRead(rules);
  }

  return (
    <div class="briefing" data-layer role="status">
      {read !== rules && (
        <Differences country={country}>
          <Button onClick={dismiss}>{tell("ui.notice.read")}</Button>
        </Differences>
      )}
    </div>
  );
}
