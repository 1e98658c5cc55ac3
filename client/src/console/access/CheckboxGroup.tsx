import { CheckField, type FieldProps, type Option } from "../../widgets/fields";
import "./access.css";

type Props = FieldProps<string[]> & { options: Option[] };

/** Any number of the options. */
export function CheckboxGroup({ label, options, value, onChange }: Props) {
  const checked = new Set(value);
  return (
    <div class="checks" role="group" aria-label={label}>
      {options.map(([id, text]) => (
        <CheckField
          key={id}
          label={<bdi>{text}</bdi>}
          value={checked.has(id)}
          onChange={(on) => onChange(on ? [...value, id] : value.filter((other) => other !== id))}
        />
      ))}
    </div>
  );
}
