/** Letters that Unicode does not take apart into a plain letter and a mark. */
const PLAIN: Record<string, string> = { ł: "l", ø: "o", đ: "d", ð: "d", ß: "ss", æ: "ae", œ: "oe", ı: "i" };

const plain = (name: string) =>
  name
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/\p{L}/gu, (letter) => PLAIN[letter] ?? letter);

/** Each typed word is somewhere in the name: "Zoë Wałęsa" is found by "walesa, zoe". */
export function isFoundBy(name: string, sought: string): boolean {
  return plain(sought)
    .split(/[\s,]+/)
    .every((word) => plain(name).includes(word));
}
