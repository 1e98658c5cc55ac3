import { useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import { useWords } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { Fold } from "../../widgets/Card";
import type { Option } from "../../widgets/fields";
import { Picker } from "../../widgets/pickers";
import { offerOf } from "../offers";

/** For a link that somebody has seen who should not have. */
export function ReplaceKey() {
  const room = useRoom();
  const { say, flagged } = useWords();
  const [chosen, setChosen] = useState("");
  const [replaced, setReplaced] = useState(false);
  const action = offerOf(room, "replaceKey");
  if (!action) return null;
  const [screen = "", country = ""] = chosen.split(" ");
  const options: Option[] = [
    ["projector", say("ui.screens.projector.short")],
    ...room.countryIds.map((id): Option => [`table ${id}`, flagged(id)]),
    ["table", say("ui.screens.everyTable")],
    ["facilitator", say("ui.replaceKey.console")],
  ];
  return (
    <Fold title={say("ui.replaceKey.title")}>
      <ActionForm
        action={action}
        filling={{ country, kind: { case: "replaceKey", value: { screen } } }}
        warning={say(screen === "facilitator" ? "ui.warn.replaceKey.console" : "ui.warn.replaceKey")}
        onAccepted={() => setReplaced(true)}
      >
        <Picker
          label={say("ui.replaceKey.which")}
          options={options}
          value={chosen}
          onChange={(value) => {
            setChosen(value);
            setReplaced(false);
          }}
        />
      </ActionForm>
      <p role="status">{replaced && say("ui.replaceKey.done")}</p>
    </Fold>
  );
}
