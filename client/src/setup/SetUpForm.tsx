import { useAsk } from "../gateway/context";
import type { ListChoicesResponse } from "../gen/protos/gateway_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { Fold } from "../widgets/Card";
import { Form, SelectField } from "../widgets/fields";
import { NumberField } from "../widgets/numberFields";
import { useBusy } from "../widgets/useBusy";
import { ChosenRules } from "./ChosenRules";
import {
  draftOfRoom,
  MOST_PLAYERS,
  resized,
  setUpOf,
  tablesFor,
  withEdits,
  withPreset,
  withSetting,
  type Edits,
} from "./draft";
import { SettingField } from "./SettingField";
import { SetUpWarnings } from "./SetUpWarnings";
import { RateFields, TablesField } from "./TablesField";

const MOST_BOTS = 999n;

interface Props {
  choices: ListChoicesResponse;
  /** None while the form shows the set-up in force. */
  edited: Edits | undefined;
  onEdit: (edits: Edits | undefined) => void;
}

export function SetUpForm({ choices, edited, onEdit }: Props) {
  const room = useRoom();
  const ask = useAsk();
  const { tell, say } = useTranslator();
  const { busy, unlessBusy } = useBusy();
  const draft = withEdits(draftOfRoom(room, choices), edited);
  const edit = (change: Edits) => onEdit({ ...edited, ...change });
  const presetNamed = (wanted: string) => choices.presets.find(({ name }) => name === wanted);

  const isInternational = presetNamed(draft.preset)?.countries.length !== 1;
  const headCount = draft.settings.head_count === "none" ? "" : (draft.settings.head_count ?? "");
  const expected = Number(headCount) || room.playing.length;
  const suggested = isInternational && expected > 0 ? tablesFor(expected) : undefined;

  function withTables(count: number): Edits {
    const codes = choices.editions.map(({ code }) => code);
    const known = [...draft.tables, ...draft.spare];
    return { tables: resized(known, count, codes), spare: known.slice(count) };
  }

  function countHeads(typed: string) {
    const tables = isInternational && Number(typed) > 0 ? withTables(tablesFor(Number(typed))) : {};
    edit({ ...tables, settings: { ...draft.settings, head_count: typed || "none" } });
  }

  function choosePreset(name: string) {
    const preset = presetNamed(name);
    if (preset) edit(withPreset(draft, preset, presetNamed(draft.preset)));
  }

  async function save() {
    if (await ask("setUp", setUpOf(draft))) onEdit(undefined);
  }

  return (
    <Form class="stack" onSubmit={() => unlessBusy(save)}>
      <div class="game-basics">
        <SelectField
          label={tell("ui.setUp.preset")}
          help={say({ key: `ui.help.preset.${draft.preset}` })}
          options={choices.presets.map(({ name }) => [
            name,
            say({ key: `ui.preset.${name}`, facts: { name } }),
          ])}
          value={draft.preset}
          onChange={choosePreset}
        />
        <NumberField
          label={tell("ui.setting.head_count")}
          help={tell("ui.help.setting.head_count")}
          placeholder={edited ? undefined : String(room.console.headCount)}
          least={1n}
          most={BigInt(MOST_PLAYERS)}
          value={headCount}
          onChange={countHeads}
        />
        <NumberField
          label={tell("ui.setUp.bots")}
          most={MOST_BOTS}
          value={draft.bots}
          onChange={(bots) => edit({ bots })}
        />
      </div>
      {suggested !== undefined && suggested > draft.tables.length && (
        <div class="note spread">
          {tell("ui.setUp.crowded")}
          <Button onClick={() => edit(withTables(suggested))}>
            {tell("ui.setUp.suggested", { count: suggested })}
          </Button>
        </div>
      )}
      <TablesField choices={choices} tables={draft.tables} onChange={(tables) => edit({ tables })} />
      <ChosenRules choices={choices} tables={draft.tables} />
      <Fold title={tell("ui.setUp.settings")}>
        <div class="settings">
          {choices.settings
            .filter(({ key }) => key !== "head_count")
            .map((choice) => (
              <SettingField
                key={choice.key}
                choice={choice}
                value={draft.settings[choice.key] ?? ""}
                onChange={(value) => edit(withSetting(draft, presetNamed(draft.preset), choice.key, value))}
              />
            ))}
        </div>
      </Fold>
      {draft.tables.length > 1 && (
        <Fold title={tell("ui.setUp.rates")}>
          <RateFields
            choices={choices}
            tables={draft.tables}
            rates={draft.rates}
            onRate={(country, rate) => edit({ rates: { ...edited?.rates, [country]: rate } })}
          />
        </Fold>
      )}
      {edited && <SetUpWarnings draft={draft} />}
      {edited && (
        <div class="controls">
          <Button submits tone="main" busy={busy}>
            {tell("ui.setUp.save")}
          </Button>
          <Button onClick={() => onEdit(undefined)}>{tell("ui.setUp.discard")}</Button>
        </div>
      )}
    </Form>
  );
}
