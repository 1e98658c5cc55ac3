import type { SettingChoice } from "../gen/protos/gateway_pb";
import { useWords } from "../i18n/translator";
import { SelectField } from "../widgets/fields";
import { NumberField } from "../widgets/numberFields";

interface Props {
  choice: SettingChoice;
  value: string;
  onChange: (value: string) => void;
}

export function SettingField({ choice: { key, words, number }, value, onChange }: Props) {
  const { tell } = useWords();
  const label = tell({ key: `ui.setting.${key}`, facts: { key } });
  const help = tell({ key: `ui.help.setting.${key}` });
  const worded = (word: string) => tell({ key: `ui.value.${word}`, facts: { word } });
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
