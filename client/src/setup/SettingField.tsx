import type { SettingChoice } from "../gen/protos/gateway_pb";
import { useTranslator } from "../i18n/translator";
import { SelectField, type ValueProps } from "../widgets/fields";
import { NumberField } from "../widgets/numberFields";

type Props = ValueProps<string> & { choice: SettingChoice };

export function SettingField({ choice: { key, words, number }, value, onChange }: Props) {
  const { say } = useTranslator();
  const label = say({ key: `ui.setting.${key}`, facts: { key } });
  const help = say({ key: `ui.help.setting.${key}` });
  const worded = (word: string) => say({ key: `ui.value.${word}`, facts: { word } });
  if (!number) {
    return (
      <SelectField
        {...{ label, help, value, onChange }}
        options={words.map((word) => [word, worded(word)])}
      />
    );
  }

  // A number that may also be a word, such as "none", is that word when left empty.
  const [unset] = words;
  return (
    <NumberField
      {...{ label, help }}
      required={unset === undefined}
      placeholder={unset && worded(unset)}
      value={value === unset ? "" : value}
      onChange={(typed) => onChange(typed || (unset ?? ""))}
    />
  );
}
