import { useState } from "preact/hooks";
import { useWords } from "../../i18n/translator";
import { Button } from "../../widgets/Button";
import { TextField } from "../../widgets/fields";

const USUAL = ["slip", "dice", "agreed", "lesson"] as const;

/** Why something is corrected. It starts as the commonest reason, and the others take one tap. */
export function useReason() {
  const { say } = useWords();
  const [reason, setReason] = useState(say("ui.reason.slip"));
  const field = (
    <div class="whole-row">
      <TextField label={say("ui.reason")} required value={reason} onChange={setReason} />
      <div class="controls">
        {USUAL.map((usual) => (
          <Button key={usual} tone="quiet" onClick={() => setReason(say(`ui.reason.${usual}`))}>
            {say(`ui.reason.${usual}`)}
          </Button>
        ))}
      </div>
    </div>
  );
  return { reason, field };
}
