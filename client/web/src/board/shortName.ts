const wordsOf = (name: string) => name.split(/[\s'’-]+/);

/** The word that tells a street from the others of its board: "Baltic" of "Baltic Avenue". */
export function shortName(name: string, names: string[]): string {
  const uses = (word: string) => names.filter((other) => wordsOf(other).includes(word)).length;
  const telling = wordsOf(name).filter((word) => word.length > 3);
  return telling.sort((one, other) => uses(one) - uses(other))[0] ?? name;
}
