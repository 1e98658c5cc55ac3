import { useContext, useMemo } from "preact/hooks";
import { CatalogueContext } from "../i18n/context";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { minutesAndSeconds } from "../room/time";

const signOf = (value: number, plus: string) => (value < 0 ? "−" : value > 0 ? plus : "");

/** A loss is rounded as a gain of its size is. */
export const wholeUnits = (value: number) => Math.sign(value) * Math.round(Math.abs(value));

/** How the debrief writes its figures. Money is the first country's. */
export function useNumbers() {
  const { firstCountry } = useRoom();
  const { money } = useTranslator();
  const { language, numbers } = useContext(CatalogueContext);
  const { hundredths, percents } = useMemo(
    () => ({
      hundredths: new Intl.NumberFormat(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
      percents: new Intl.NumberFormat(language, { style: "percent" }),
    }),
    [language],
  );

  const amount = (value: number) => money(BigInt(wholeUnits(value)), firstCountry);
  const exact = (value: number, plus = "") =>
    signOf(value, plus) + money(0, firstCountry).replace("0", hundredths.format(Math.abs(value)));
  const percent = (share: number, plus = "") =>
    (Math.abs(share) < 0.005 ? "" : signOf(share, plus)) + percents.format(Math.abs(share));
  return {
    amount,
    exact,
    percent,
    gain: (value: number) => (value >= 0.5 ? "+" : "") + amount(value),
    whole: (value: number) => numbers.format(value),
    decimal: (value: number) => hundredths.format(value),
    time: (seconds: number) => minutesAndSeconds(Math.floor(seconds)),
  };
}

export type Numbers = ReturnType<typeof useNumbers>;
