import { useState } from "preact/hooks";
import { useTranslator } from "../../i18n/translator";
import { Button } from "../../widgets/Button";
import { TextField } from "../../widgets/fields";

const USUAL = ["slip", "dice", "agreed", "lesson"] as const;

/** Why something is corrected. It starts as the commonest reason, and the others take one tap. */
export function useReason() {
  const { tell } = useTranslator();
  const [reason, setReason] = useState(tell("ui.reason.slip"));
  const field = (
    <div class="whole-row">
      <TextField label={tell("ui.reason")} required value={reason} onChange={setReason} />
      <div class="controls">
        {USUAL.map((usual) => (
          <Button key={usual} tone="quiet" onClick={() => setReason(tell(`ui.reason.${usual}`))}>
            {tell(`ui.reason.${usual}`)}
          </Button>
        ))}
      </div>
    </div>
  );
  return { reason, field };
}
