// How the name of a square is made to fit its tile.

/** What German and Dutch write on to a name, where other languages put a word of its own. */
const ENDING = /(?<stem>\p{L}{3})(?<ending>straße|bahnhof|platz|allee|werk|straat|plein|singel|bedrijf)$/u;

const wordsOf = (name: string) => name.split(/[\s'’-]+/);

/** The word that tells a street from the others of its board: "Baltic" of "Baltic Avenue". */
export function shortName(name: string, names: string[]): string {
  const uses = (word: string) => names.filter((other) => wordsOf(other).includes(word)).length;
  const telling = wordsOf(name).filter((word) => word.length > 3);
  return (telling.sort((one, other) => uses(one) - uses(other))[0] ?? name).replace(ENDING, "$<stem>");
}

/** With a soft hyphen where a reader would break it. A browser knows only the page's language, not the board's. */
export function breakable(name: string): string {
  return name.replace(ENDING, "$<stem>\u00ad$<ending>");
}
