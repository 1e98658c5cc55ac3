import { useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Fold } from "../widgets/Card";
import { CountryPicker } from "../widgets/pickers";

export function ResignForm({ action }: ControlProps) {
  const { say } = useWords();
  const { home = "", cameBack } = useRoom().player(action.player) ?? {};
  const [cashCountry, setCashCountry] = useState(home);
  const [deedsCountry, setDeedsCountry] = useState(home);
  return (
    <Fold title={say("ui.resign.title")}>
      <ActionForm
        action={action}
        warning={say("ui.warn.resign")}
        filling={{ kind: { case: "resign", value: { cashCountry, deedsCountry } } }}
        stacked
      >
        {cameBack ? (
          <p>{say("ui.resign.cameBack")}</p>
        ) : (
          <>
            <CountryPicker label={say("ui.resign.cash")} value={cashCountry} onChange={setCashCountry} />
            <CountryPicker label={say("ui.resign.deeds")} value={deedsCountry} onChange={setDeedsCountry} />
          </>
        )}
      </ActionForm>
    </Fold>
  );
}
