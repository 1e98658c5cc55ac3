import { useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Fold } from "../../widgets/Card";
import type { Option } from "../../widgets/fields";
import { Picker } from "../../widgets/pickers";
import { offerOf } from "../CommandControl";
import { useHostDescription } from "../host/useHostDescription";

/** For a link that somebody has seen who should not have. */
export function ReplaceKey() {
  const room = useRoom();
  const { tell, table } = useTranslator();
  const [chosen, setChosen] = useState("");
  const [replaced, setReplaced] = useState(false);
  const ownWarning = useHostDescription()?.teacher
    ? "ui.host.myLink.replacing"
    : "ui.warn.replaceKey.console";
  const action = offerOf(room, "replaceKey");
  if (!action) return null;
  const [screen = "", country = ""] = chosen.split(" ");
  const options: Option[] = [
    ["projector", tell("ui.screens.projector.short")],
    ...room.countryIds.map((id): Option => [`table ${id}`, table(id)]),
    ["table", tell("ui.screens.everyTable")],
    ["facilitator", tell("ui.replaceKey.console")],
  ];
  return (
    <Fold title={tell("ui.replaceKey.title")}>
      <ActionForm
        action={action}
        filling={{ country, kind: { case: "replaceKey", value: { screen } } }}
        warning={tell(screen === "facilitator" ? ownWarning : "ui.warn.replaceKey")}
        onAccepted={() => setReplaced(true)}
      >
        <Picker
          label={tell("ui.replaceKey.which")}
          options={options}
          value={chosen}
          onChange={(value) => {
            setChosen(value);
            setReplaced(false);
          }}
        />
      </ActionForm>
      <p role="status">{replaced && tell("ui.replaceKey.done")}</p>
    </Fold>
  );
}
