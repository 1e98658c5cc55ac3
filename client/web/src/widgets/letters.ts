const SEGMENTER = typeof Intl.Segmenter === "function" ? new Intl.Segmenter() : undefined;

/** What a reader counts as letters: a flag, a family or a syllable with its marks stays whole. */
export function lettersOf(text: string): string[] {
  return SEGMENTER ? Array.from(SEGMENTER.segment(text), ({ segment }) => segment) : Array.from(text);
}
