// How the name of a square is made to fit its tile.

import { breadthOf, SQUARE_SIGN } from "../widgets/letters";

/** What Germanic languages and Finnish write on to a name, where others put a word of its own. */
const ENDING = new RegExp(
  "(?<stem>\\p{L}{3})(?<ending>" +
    "straße|strasse|gasse|bahnhof|platz|allee|werk|straat|plein|singel|bedrijf|gatan|vägen|veien|katu)$",
  "u",
);

/** The words for a kind of street. Romance and some Slavic languages put them first, with a preposition. */
const LEADING = new RegExp(
  "^(?:The|Rue|Avenue|Boulevard|Place|Faubourg|Via|Viale|Vicolo|Corso|Piazza|Largo|Parco|Bastioni|" +
    "Calle|Plaza|Paseo|Glorieta|Ronda|Avenida|Rua|Praça|Alameda|Rotunda|Ulica|Plac|Aleje|Улица|Площадь) " +
    "(?:(?:de la|de los|des|du|del?|della|dei|d[ao]s?) |de l['’]|d['’])?",
  "u",
);
const TRAILING = new RegExp(
  " (?:Street|Avenue|Road|Place|Square|Lane|Gardens|Terrace|Straße|gate|gatv[eė]|prospektas|ulice|nábřeží|" +
    "náměstí|улица|шоссе|проспект|бульвар|площадь|набережная)$",
  "u",
);
/** Some boards say where each street is. */
const TOWN = / \(.*\)$/u;

/** A street's name without the words that any street has: "New York" of "New York Avenue". */
export function shortName(name: string, names: string[]): string {
  const shorten = (whole: string) =>
    whole.replace(TOWN, "").replace(TRAILING, "").replace(LEADING, "").replace(ENDING, "$<stem>");
  const short = shorten(name);
  return names.some((other) => other !== name && shorten(other) === short) ? name : short;
}

/** With a soft hyphen where a reader would break it. A browser knows only the page's language, not the board's. */
export function breakable(name: string): string {
  return name
    .split(" ")
    .map((word) => word.replace(ENDING, "$<stem>\u00ad$<ending>"))
    .join(" ");
}

/** Up to this breadth, a run of square signs is better set smaller than broken. */
const UNBROKEN_SIGNS = 7;

/** In Latin letters. It sets the size of the name's type. */
export function longestWordIn(name: string): number {
  const breadth = (word: string) =>
    Math.min(breadthOf(word), SQUARE_SIGN.test(word) ? UNBROKEN_SIGNS : Infinity);
  return Math.max(...name.split(/[ \u00ad-]/).map(breadth));
}

/** The side of the square that a name fills, in letters. An icon above it leaves it less room. */
export function bulkOf(name: string, underIcon: boolean): number {
  return Math.sqrt(breadthOf(name) * (underIcon ? 1.5 : 1));
}
