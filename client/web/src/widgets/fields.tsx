import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";

interface FieldProps<Value> {
  label: string;
  help?: string;
  value: Value;
  onChange: (value: Value) => void;
}

type Limits = Pick<InputHTMLAttributes, "required" | "placeholder" | "maxLength" | "autoCapitalize">;

/** Far above any sum in a game, and still exact as a JavaScript number. */
const LARGEST = 10n ** 15n;

function Field(props: { label: string; help?: string; children: (ids: object) => ComponentChildren }) {
  const id = useId();
  const helpId = props.help && `${id}-help`;
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.children({ id, "aria-describedby": helpId })}
      {helpId && <small id={helpId}>{props.help}</small>}
    </div>
  );
}

export function TextField({ label, help, onChange, ...input }: FieldProps<string> & Limits) {
  return (
    <Field label={label} help={help}>
      {(ids) => (
        <input {...ids} {...input} autoComplete="off" onInput={(e) => onChange(e.currentTarget.value)} />
      )}
    </Field>
  );
}

export function LinesField({ label, onChange, ...input }: FieldProps<string>) {
  return (
    <Field label={label}>
      {(ids) => <textarea {...ids} {...input} rows={4} onInput={(e) => onChange(e.currentTarget.value)} />}
    </Field>
  );
}

type NumberProps = FieldProps<string> & Limits & { least?: bigint; most?: bigint };

/** Its value is the text as typed, which may be half a number: read it with `wholeNumber`. */
export function NumberField({ label, help, onChange, least = 0n, most = LARGEST, ...input }: NumberProps) {
  return (
    <Field label={label} help={help}>
      {(ids) => (
        <input
          {...ids}
          {...input}
          type="number"
          inputMode="numeric"
          min={String(least)}
          max={String(most)}
          onInput={(e) => onChange(e.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function wholeNumber(typed: string): bigint {
  const number = Number(typed);
  return Number.isSafeInteger(number) && number > 0 ? BigInt(number) : 0n;
}

export type Option = readonly [value: string, label: string];

type SelectProps = FieldProps<string> & { options: Option[]; required?: boolean };

export function SelectField({ label, help, options, onChange, ...select }: SelectProps) {
  return (
    <Field label={label} help={help}>
      {(ids) => (
        <select {...ids} {...select} onChange={(e) => onChange(e.currentTarget.value)}>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CheckField({
  label,
  value,
  onChange,
}: Omit<FieldProps<boolean>, "label"> & { label: ComponentChildren }) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(e) => onChange(e.currentTarget.checked)} />
      {label}
    </label>
  );
}
