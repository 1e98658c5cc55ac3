const SEGMENTER = typeof Intl.Segmenter === "function" ? new Intl.Segmenter() : undefined;

/** What a reader counts as letters: a flag, a family or a syllable with its marks stays whole. */
export function lettersOf(text: string): string[] {
  return SEGMENTER ? Array.from(SEGMENTER.segment(text), ({ segment }) => segment) : Array.from(text);
}

/** Chinese, Japanese and Korean signs are square, and a line may break after any of them. */
export const SQUARE_SIGN = /[\u2e80-\u9fff\uac00-\ud7af\uff01-\uff60]/u;

/** How much room a text takes, in Latin letters. */
export function breadthOf(text: string): number {
  return lettersOf(text).reduce((sum, letter) => sum + (SQUARE_SIGN.test(letter) ? 1.7 : 1), 0);
}
