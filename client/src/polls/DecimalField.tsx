import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { CatalogueContext } from "../i18n/context";
import type { Language } from "../i18n/languages";
import { useTranslator } from "../i18n/translator";
import { readNumber } from "../i18n/typedNumbers";
import { Field, type FieldProps } from "../widgets/fields";

/** A number as people type it, with or without a minus, decimals and a percent sign. */
export function readDecimal(typed: string, language: Language): number | undefined {
  const [, minus, rest = ""] = /^\s*([-−–])?\s*(.*)$/.exec(typed) ?? [];
  const { digits } = readNumber(rest.replace(/^[.,]/, "0$&"), language, { symbol: "%", decimals: true });
  return digits === undefined ? undefined : Number(digits) * (minus ? -1 : 1);
}

export const writeDecimal = (value: number | undefined, language: Language) =>
  value === undefined
    ? ""
    : new Intl.NumberFormat(language, { useGrouping: false, maximumFractionDigits: 8 }).format(value);

type Props = FieldProps<string> & { least?: number; most?: number };

/** `value` is what was typed. Its form cannot be sent while that is no number within the limits. */
export function DecimalField({ label, help, value, onChange, least, most }: Props) {
  const { language, numbers } = useContext(CatalogueContext);
  const { tell } = useTranslator();
  const input = useRef<HTMLInputElement>(null);
  const number = readDecimal(value, language);

  function problem(): string {
    if (number === undefined) return value.trim() && tell("ui.number.unreadable");
    if (least !== undefined && number < least)
      return tell("ui.number.least", { least: numbers.format(least) });
    return most !== undefined && number > most ? tell("ui.number.most", { most: numbers.format(most) }) : "";
  }

  const wrong = problem();
  useLayoutEffect(() => input.current?.setCustomValidity(wrong), [wrong]);
  return (
    <Field label={label} help={help}>
      {(ids) => (
        <>
          <input
            {...ids}
            ref={input}
            // A phone's keypad for numbers has no minus.
            inputMode={least !== undefined && least >= 0 ? "decimal" : "text"}
            autoComplete="off"
            aria-invalid={wrong !== ""}
            value={value}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
          <small class="understood is-wrong" aria-live="polite">
            {wrong}
          </small>
        </>
      )}
    </Field>
  );
}
