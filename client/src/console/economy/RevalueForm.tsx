import { useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import type { ControlProps } from "../../actions/offered";
import { useWords } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { SelectField } from "../../widgets/fields";
import { ChangeFields, changeOf, draftOf } from "./ChangeFields";
import { rateLine } from "./rateLine";

export function RevalueForm({ action }: ControlProps) {
  const room = useRoom();
  const words = useWords();
  const { say, flagged } = words;
  const [country, setCountry] = useState("");
  const [draft, setDraft] = useState(draftOf());
  const value = changeOf(draft);
  const complete = country !== "" && value.percent !== 0 && value.percent > -100;
  return (
    <ActionForm
      action={action}
      label={say(value.seconds ? "ui.do.revalue.announce" : "ui.do.revalue")}
      tone="main"
      incomplete={!complete}
      filling={{ country, kind: { case: "revalue", value } }}
      onAccepted={() => setCountry("")}
    >
      <SelectField
        label={say("ui.economy.currency")}
        options={[
          ["", say("ui.choose")],
          ...room
            .offered({ kind: "revalue" })
            .map(({ country: id }) => [id, `${flagged(id)} · ${room.edition(id).currency}`] as const),
        ]}
        value={country}
        onChange={setCountry}
      />
      <ChangeFields draft={draft} onChange={setDraft} />
      <output class="resulting-rate">
        {complete
          ? say("ui.economy.result", {
              before: rateLine(room, words, country),
              after: rateLine(room, words, country, value.percent),
            })
          : say("ui.economy.help")}
      </output>
    </ActionForm>
  );
}
