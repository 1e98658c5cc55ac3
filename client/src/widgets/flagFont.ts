// The font is that of country-flag-emoji-polyfill, whose own script would add a style element. The pages' security
// policy forbids that.

/** The style sheets name it first wherever a flag may stand. */
const FAMILY = "Flags";
const FLAG_SIGNS = "U+1F1E6-1F1FF, U+1F3F4, U+E0061-E007F";

/** Windows has no flags among its emoji, and shows two letters instead. Only such a system loads the font. */
export function provideFlags(source: string | BufferSource): void {
  if (drawsFlags()) return;
  document.fonts.add(new FontFace(FAMILY, source, { unicodeRange: FLAG_SIGNS, display: "swap" }));
}

/** Letters come out black, and Switzerland's flag red. */
function drawsFlags(): boolean {
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return true;
  pen.font = "24px sans-serif";
  pen.fillText("🇨🇭", 0, 24);
  const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
  return data.some((value, index) => index % 4 === 0 && value > 150);
}
