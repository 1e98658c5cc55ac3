import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";

export interface ValueProps<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export type FieldProps<Value> = ValueProps<Value> & { label: string; help?: string };

export type Limits = Pick<InputHTMLAttributes, "required" | "placeholder" | "maxLength" | "autoCapitalize">;

/** A form that the page sends by itself. */
export function Form({
  onSubmit,
  ...form
}: {
  class: string;
  onSubmit: () => unknown;
  children: ComponentChildren;
}) {
  function submit(event: Event) {
    event.preventDefault();
    onSubmit();
  }
  return <form {...form} onSubmit={submit} />;
}

export function Field(props: { label: string; help?: string; children: (ids: object) => ComponentChildren }) {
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

export function LinesField({ label, onChange, ...input }: FieldProps<string> & Pick<Limits, "maxLength">) {
  return (
    <Field label={label}>
      {(ids) => <textarea {...ids} {...input} rows={4} onInput={(e) => onChange(e.currentTarget.value)} />}
    </Field>
  );
}

export type Option = readonly [value: string, label: string];

export function Options({ options }: { options: Option[] }) {
  return options.map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
}

type SelectProps = FieldProps<string> & { options: Option[]; required?: boolean };

export function SelectField({ label, help, options, onChange, ...select }: SelectProps) {
  return (
    <Field label={label} help={help}>
      {(ids) => (
        <select {...ids} {...select} onChange={(e) => onChange(e.currentTarget.value)}>
          <Options options={options} />
        </select>
      )}
    </Field>
  );
}

export function CheckField({ label, value, onChange }: ValueProps<boolean> & { label: ComponentChildren }) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(e) => onChange(e.currentTarget.checked)} />
      {label}
    </label>
  );
}
