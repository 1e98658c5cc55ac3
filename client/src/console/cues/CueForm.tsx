import { useState } from "preact/hooks";
import { ActionForm } from "../../actions/ActionForm";
import type { ControlProps } from "../../actions/offered";
import type { Cue } from "../../gen/protos/game_pb";
import { useTranslator } from "../../i18n/translator";
import { useRoom } from "../../room/context";
import { SelectField } from "../../widgets/fields";
import { NumberField, wholeNumber } from "../../widgets/numberFields";
import { CountryPicker } from "../../widgets/pickers";
import { ChangeFields, changeOf, draftOf, SizeFields, USUAL_NEWS } from "../economy/ChangeFields";
import { CUE_CHOICES, CUE_KINDS, needsCountry, needsMarket } from "./cues";

const LAST_MINUTE = 1440n;

/** Adds a line to the run sheet, or changes the line `cue`. */
export function CueForm({ action, cue, onDone }: ControlProps & { cue?: Cue; onDone: () => void }) {
  const room = useRoom();
  const { tell, say } = useTranslator();
  const kinds = CUE_KINDS.filter(
    (kind) =>
      (!needsCountry(kind) || room.countries.length > 1) &&
      (kind !== "revalue" || room.settings.devaluation) &&
      (!needsMarket(kind) || room.world.market),
  );
  const [minute, setMinute] = useState(cue ? String(cue.minute) : "");
  const [kind, setKind] = useState(cue?.kind ?? kinds[0] ?? "");
  const [country, setCountry] = useState(cue?.country ?? "");
  const [change, setChange] = useState(draftOf(cue?.kind === "revalue" ? cue : undefined));
  const [news, setNews] = useState(draftOf(cue?.kind === "news" ? cue : USUAL_NEWS));
  const [chosen, setChosen] = useState(cue?.choice ?? "");
  const choices = CUE_CHOICES[kind] ?? [];
  const choice = choices.includes(chosen) ? chosen : (choices[0] ?? "");

  const line = {
    minute: Number(wholeNumber(minute)),
    kind,
    choice,
    country: needsCountry(kind) ? country : "",
    ...(kind === "revalue" ? changeOf(change) : { seconds: cue?.kind === kind ? cue.seconds : 0 }),
    ...(kind === "news" && changeOf(news)),
  };
  const others = room.console.cues.filter(({ id, outcome }) => !outcome && id !== cue?.id);

  return (
    <ActionForm
      action={action}
      label={tell("ui.do.planCues")}
      tone="main"
      filling={{ kind: { case: "planCues", value: { cues: [...others, line] } } }}
      onAccepted={onDone}
    >
      <NumberField
        label={tell("ui.cue.minute")}
        most={LAST_MINUTE}
        required
        value={minute}
        onChange={setMinute}
      />
      <SelectField
        label={tell("ui.cue.kind")}
        options={kinds.map((name) => [name, say({ key: `ui.cue.kind.${name}` })])}
        value={kind}
        onChange={setKind}
      />
      {needsCountry(kind) && (
        <CountryPicker label={tell("ui.economy.country")} value={country} onChange={setCountry} />
      )}
      {kind === "revalue" && <ChangeFields value={change} onChange={setChange} />}
      {kind === "news" && <SizeFields value={news} onChange={setNews} />}
      {choice && (
        <SelectField
          label={tell("ui.cue.choice")}
          options={choices.map((name) => [name, say({ key: `ui.cue.choice.${name}` })])}
          value={choice}
          onChange={setChosen}
        />
      )}
    </ActionForm>
  );
}
