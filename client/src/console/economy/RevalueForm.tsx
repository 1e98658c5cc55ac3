import { useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import type { ControlProps } from "../../actions/offered";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { SelectField } from "../../widgets/fields";
import { ChangeFields, changeOf, draftOf } from "./ChangeFields";
import { rateLine } from "./rateLine";

export function RevalueForm({ action }: ControlProps) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell, table } = translator;
  const [country, setCountry] = useState("");
  const [draft, setDraft] = useState(draftOf());
  const value = changeOf(draft);
  const complete = country !== "" && value.percent !== 0 && value.percent > -100;
  return (
    <ActionForm
      action={action}
      label={tell(value.seconds ? "ui.do.revalue.announce" : "ui.do.revalue")}
      tone="main"
      incomplete={!complete}
      filling={{ country, kind: { case: "revalue", value } }}
      onAccepted={() => setCountry("")}
    >
      <SelectField
        label={tell("ui.economy.currency")}
        options={[
          ["", tell("ui.choose")],
          ...room
            .offered({ kind: "revalue" })
            .map(({ country: id }) => [id, `${table(id)} · ${room.edition(id).currency}`] as const),
        ]}
        value={country}
        onChange={setCountry}
      />
      <ChangeFields value={draft} onChange={setDraft} />
      <output class="resulting-rate">
        {complete
          ? tell("ui.economy.result", {
              before: rateLine(room, translator, country),
              after: rateLine(room, translator, country, value.percent),
            })
          : tell("ui.economy.help")}
      </output>
    </ActionForm>
  );
}
