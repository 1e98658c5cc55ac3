// The largest type in which a text fits its box, worked out without laying anything out.

import { lettersOf, SQUARE_SIGN } from "../widgets/letters";

const SOFT_HYPHEN = "\u00ad";
/** Browsers round the widths of small letters. */
const SLACK = 1.04;
const LINE_HEIGHT = 1.15;

/** What Germanic languages and Finnish write on to a name, where others put a word of its own. */
const ENDING = new RegExp(
  "(?<=\\p{L}{3})(?=(?:straße|strasse|gasse|bahnhof|platz|allee|werk|straat|plein|singel|bedrijf|gatan|vägen|" +
    "veien|katu|steuer|feld|station|станция)(?!\\p{L}))",
  "u",
);
const SYLLABLE =
  /(?:sch|[cpstz]h|[bcdfgkpt]r|[бвгдкпт]р|[b-df-hj-np-tv-xzбвгджзк-нп-тф-щ])[aeiouyà-æè-ïò-öø-üаеёиоуыэюя]/gu;
const LONGEST_UNBROKEN = 9;

/** With a soft hyphen where a reader would break it. A browser knows only the page's language, not the board's. */
export function breakable(word: string): string {
  const parts = word.split(ENDING).flatMap((part) => {
    if (part.length <= LONGEST_UNBROKEN || SQUARE_SIGN.test(part)) return [part];
    const offCentre = (at: number) => Math.abs(at - part.length / 2 - 0.25);
    const [at] = Array.from(part.matchAll(SYLLABLE), ({ index }) => index)
      .filter((index) => index > 2 && index < part.length - 2)
      .sort((one, other) => offCentre(one) - offCentre(other));
    return at ? [part.slice(0, at), part.slice(at)] : [part];
  });
  return parts.join(SOFT_HYPHEN);
}

/** Each ends in its space or hyphen, after which a line may break. */
export const wordsOf = (text: string) => text.split(/(?<=[ -])(?=[^ -])/);

export interface Paragraph {
  text: string;
  /** The size of its type, beside the first paragraph's. */
  scale: number;
  /** Of a text, in the size of its own type. */
  widthOf: (text: string) => number;
}

/** In the size of the first paragraph's type. */
export interface Block {
  width: number;
  height: number;
}

/** The runs of a word that stay together when it is too long for a line. */
function partsOf(word: string): string[] {
  if (SQUARE_SIGN.test(word)) return lettersOf(word);
  return breakable(word).replaceAll(SOFT_HYPHEN, `-${SOFT_HYPHEN}`).split(SOFT_HYPHEN);
}

/** Undefined if some run is wider than the line. */
function countLines(runs: string[], room: number, widthOf: Paragraph["widthOf"], breaks: boolean) {
  let [lines, line] = [0, ""];
  for (const run of runs) {
    if (line && widthOf((line + run).trimEnd()) <= room) line += run;
    else if (widthOf(run.trimEnd()) <= room) [lines, line] = [lines + 1, run];
    else {
      const broken: number | undefined = breaks
        ? countLines(partsOf(run.trimEnd()), room, widthOf, false)
        : undefined;
      if (broken === undefined) return undefined;
      [lines, line] = [lines + broken, ""];
    }
  }
  return lines;
}

/** The ways to set the paragraphs one under the other, from the narrowest to the flattest. */
export function blocksOf(paragraphs: Paragraph[], breaks: boolean): Block[] {
  const widest = Math.max(...paragraphs.map(({ text, scale, widthOf }) => widthOf(text) * scale));
  const blocks: Block[] = [];
  for (let width = 1; width < widest * 1.1 + 1; width *= 1.05) {
    const height = paragraphs.reduce(
      (sum, { text, scale, widthOf }) =>
        sum + (countLines(wordsOf(text), width / scale, widthOf, breaks) ?? Infinity) * scale * LINE_HEIGHT,
      0,
    );
    if (height < (blocks.at(-1)?.height ?? Infinity)) blocks.push({ width: width * SLACK, height });
  }
  return blocks;
}

/** A CSS length, for inside a container of the type `size`. */
export function largestSize(blocks: Block[]): string {
  const sizes = blocks.map(
    ({ width, height }) => `min(${(100 / width).toFixed(2)}cqw,${(100 / height).toFixed(2)}cqh)`,
  );
  return `max(${sizes.join() || "0px"})`;
}
