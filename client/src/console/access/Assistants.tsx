import { useState } from "preact/hooks";
import { ActionButton } from "../../actions/ActionButton";
import { ActionForm } from "../../actions/ActionForm";
import { detailsOf, type ControlProps } from "../../actions/offered";
import type { Assistant } from "../../gen/protos/views_pb";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Button } from "../../widgets/Button";
import { Card, Fold } from "../../widgets/Card";
import { offerOf } from "../CommandControl";
import { CheckboxGroup } from "./CheckboxGroup";
import { useHostDescription } from "../host/useHostDescription";
import { QrCodeDialog } from "./QrCodeDialog";

/** The consoles for a phone or a colleague. */
export function Assistants() {
  const room = useRoom();
  const { tell } = useTranslator();
  const host = useHostDescription();
  const adding = offerOf(room, "addAssistant");
  if (!adding && room.world.assistants.length === 0) return null;
  return (
    <Card title={tell("ui.assistants.title")}>
      <p class="faint">{tell(host?.teacher ? "ui.assistants.help.onServer" : "ui.assistants.help")}</p>
      <ul class="rows">
        {room.world.assistants.map((assistant) => (
          <AssistantRow key={assistant.id} assistant={assistant} />
        ))}
      </ul>
      {adding && <AddForm action={adding} />}
    </Card>
  );
}

function AssistantRow({ assistant: { id, countries } }: { assistant: Assistant }) {
  const room = useRoom();
  const { tell, table } = useTranslator();
  const [isShown, setShown] = useState(false);
  const name = tell("ui.assistants.name", { number: id.slice(1) });
  const url = room.viewer.assistantUrls[id];
  const revoking = room
    .offered({ kind: "dismissAssistant" })
    .find((each) => detailsOf(each).assistant === id);
  return (
    <li aria-label={name}>
      <div>
        <b>{name}</b>
        <small>{countries.map(table).join(", ") || tell("ui.assistants.allTables")}</small>
      </div>
      <Button onClick={() => setShown(true)}>{tell("ui.assistants.show")}</Button>
      {revoking && <ActionButton action={revoking} />}
      {isShown && url && (
        <QrCodeDialog
          title={name}
          help={tell("ui.assistants.scan")}
          url={url}
          onClose={() => setShown(false)}
        />
      )}
    </li>
  );
}

function AddForm({ action }: ControlProps) {
  const { countryIds } = useRoom();
  const { tell, table } = useTranslator();
  const [checked, setChecked] = useState<string[]>([]);
  const countries = countryIds.filter((id) => checked.includes(id));
  return (
    <ActionForm
      action={action}
      stacked
      label={tell(countries.length ? "ui.do.addAssistant.some" : "ui.do.addAssistant")}
      filling={{ kind: { case: "addAssistant", value: { countries } } }}
      onAccepted={() => setChecked([])}
    >
      {countryIds.length > 1 && (
        <Fold title={tell("ui.assistants.someTables")}>
          <CheckboxGroup
            label={tell("ui.assistants.someTables")}
            options={countryIds.map((id) => [id, table(id)])}
            value={countries}
            onChange={setChecked}
          />
        </Fold>
      )}
    </ActionForm>
  );
}
