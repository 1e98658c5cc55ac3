import { useState } from "preact/hooks";
import { ActionForm } from "../actions/ActionForm";
import type { ControlProps } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Fold } from "../widgets/Card";
import { CountryPicker } from "../widgets/pickers";

export function ResignForm({ action }: ControlProps) {
  const { tell } = useTranslator();
  const { home = "", cameBack } = useRoom().player(action.player) ?? {};
  const [cashCountry, setCashCountry] = useState(home);
  const [deedsCountry, setDeedsCountry] = useState(home);
  return (
    <Fold title={tell("ui.resign.title")}>
      <ActionForm
        action={action}
        warning={tell("ui.warn.resign")}
        filling={{ kind: { case: "resign", value: { cashCountry, deedsCountry } } }}
        stacked
      >
        {cameBack ? (
          <p>{tell("ui.resign.cameBack")}</p>
        ) : (
          <>
            <CountryPicker label={tell("ui.resign.cash")} value={cashCountry} onChange={setCashCountry} />
            <CountryPicker label={tell("ui.resign.deeds")} value={deedsCountry} onChange={setDeedsCountry} />
          </>
        )}
      </ActionForm>
    </Fold>
  );
}
