import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CatalogueContext } from "../i18n/context";
import { useTranslator } from "../i18n/translator";
import { readNumber, readRate, type Reading } from "../i18n/typedNumbers";
import { useRoom } from "../room/context";
import { Field, type FieldProps, type Limits } from "./fields";

/** Far above any sum in a game, and still exact as a JavaScript number. */
const LARGEST = 10n ** 15n;

type Props = FieldProps<string> & Limits;

/** `value` is plain digits, or empty while there are none to be read. With a `country` it is a sum of its money. */
export function NumberField({
  least = 0n,
  most = LARGEST,
  country,
  ...field
}: Props & { least?: bigint; most?: bigint; country?: string }) {
  const { language, numbers } = useContext(CatalogueContext);
  const { symbol } = useRoom().edition(country ?? "");
  const { tell, money } = useTranslator();
  const spell = (amount: bigint) => (country ? money(amount, country) : numbers.format(amount));

  function check(digits: string): string {
    if (BigInt(digits) < least) return tell("ui.number.least", { least: spell(least) });
    return BigInt(digits) > most ? tell("ui.number.most", { most: spell(most) }) : "";
  }

  return (
    <ReadField
      {...field}
      inputMode="numeric"
      read={(typed) => readNumber(typed, language, { symbol })}
      check={check}
      repeat={(digits, typed) => (country || digits !== typed ? spell(BigInt(digits)) : "")}
    />
  );
}

export function wholeNumber(digits: string): bigint {
  return BigInt(/^\d+$/.test(digits) ? digits : 0);
}

/** `value` is as after `--set`: "18.5" or "37/2". */
export function RateField(field: Props) {
  const { language, numbers } = useContext(CatalogueContext);
  const spell = (digits: string) => digits.replace(/[\d.]+/g, (term) => numbers.format(Number(term)));
  return (
    <ReadField
      {...field}
      read={(typed) => readRate(typed, language)}
      write={(digits) => digits.replace(".", numbers.format(0.5).charAt(1))}
      repeat={spell}
    />
  );
}

interface ReadProps extends Props {
  inputMode?: "numeric";
  read: (typed: string) => Reading;
  write?: (digits: string) => string;
  /** What is wrong with a number that could be read. */
  check?: (digits: string) => string;
  /** What was understood, to be shown under the field. */
  repeat: (digits: string, typed: string) => string;
}

/** It keeps what was typed, and gives what that means. Its form cannot be sent while anything is wrong with it. */
function ReadField({
  label,
  help,
  value,
  onChange,
  read,
  write = String,
  check,
  repeat,
  ...input
}: ReadProps) {
  const { tell } = useTranslator();
  const ref = useRef<HTMLInputElement>(null);
  const [own, setOwn] = useState({ typed: "", value: "" });
  const typed = own.value === value ? own.typed : write(value);
  const { digits, problem } = typed.trim() ? read(typed) : {};
  const wrong = problem ? tell(`ui.number.${problem}`) : (digits && check?.(digits)) || "";
  const understood = digits && repeat(digits, typed);
  useLayoutEffect(() => ref.current?.setCustomValidity(wrong), [wrong]);

  function take(typed: string) {
    const value = read(typed).digits ?? "";
    setOwn({ typed, value });
    onChange(value);
  }

  return (
    <Field label={label} help={help}>
      {(ids) => (
        <>
          <input
            {...ids}
            {...input}
            ref={ref}
            value={typed}
            autoComplete="off"
            aria-invalid={wrong !== ""}
            onInput={(event) => take(event.currentTarget.value)}
          />
          <small class={wrong ? "understood is-wrong" : "understood"} aria-live="polite">
            {wrong || (understood && `= ${understood}`)}
          </small>
        </>
      )}
    </Field>
  );
}
