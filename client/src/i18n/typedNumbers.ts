import type { Language } from "./languages";

/** `digits` are as a program writes them, such as "3000" or "18.5". */
export type Reading =
  | { digits: string; problem?: undefined }
  | { digits?: undefined; problem: "unreadable" | "ambiguous" | "fraction" };

const GROUPED = (mark: string) => new RegExp(`^[1-9]\\d{0,2}(?:[${mark}]\\d{3})+$`);

/**
 * A number as people type it: "3.000" in German, "3,000" in English, "3 000" and "3'000" anywhere, with or without
 * the currency's `symbol`. Only a rate has decimals.
 */
export function readNumber(
  typed: string,
  language: Language,
  { symbol = "", decimals = false } = {},
): Reading {
  const text = withoutSymbol(typed.normalize("NFKC"), symbol.normalize("NFKC")).replace(/[.,][-–]$/, "");
  const own = new Intl.NumberFormat(language).format(0.5).charAt(1);
  const [, whole = "", mark = "", fraction = ""] = /^(.*?)(?:([.,])(\d+))?$/.exec(text) ?? [];

  // One mark before three digits is what the language makes of it. Nobody means thousandths of a coin.
  if (mark && GROUPED(mark).test(text)) {
    const isAlone = !whole.includes(mark);
    if (!isAlone || mark !== own) return { digits: text.replace(/\D/g, "") };
    if (!decimals) return { problem: "ambiguous" };
  }
  const isGrouped = [" '’", ".", ","].some((each) => each !== mark && GROUPED(each).test(whole));
  if (!isGrouped && !/^\d+$/.test(whole)) return { problem: "unreadable" };
  const digits = whole.replace(/\D/g, "").replace(/^0+(?=\d)/, "");
  if (!mark) return { digits };
  if (decimals) return { digits: `${digits}.${fraction}` };
  if (mark !== own) return { problem: "ambiguous" };
  return /^0{1,2}$/.test(fraction) ? { digits } : { problem: "fraction" };
}

/** A rate may also be a fraction, such as "37/2". */
export function readRate(typed: string, language: Language): Reading {
  const terms = typed.split("/");
  if (terms.length > 2) return { problem: "unreadable" };
  const readings = terms.map((term) => readNumber(term, language, { decimals: terms.length === 1 }));
  return (
    readings.find(({ problem }) => problem) ?? { digits: readings.map(({ digits }) => digits).join("/") }
  );
}

function withoutSymbol(typed: string, symbol: string): string {
  const [text, sign] = [typed.trim().toLowerCase(), symbol.toLowerCase()];
  if (sign && text.startsWith(sign)) return text.slice(sign.length).trim();
  return sign && text.endsWith(sign) ? text.slice(0, -sign.length).trim() : text;
}
