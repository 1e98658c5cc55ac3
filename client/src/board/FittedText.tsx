import { useEffect, useMemo, useState } from "preact/hooks";
import { blocksOf, breakable, largestSize, wordsOf } from "./textFit";

const MEASURED_PX = 100;
/** As in `styles/board.css`. */
const BENEATH_SCALE = 0.78;

let pen: CanvasRenderingContext2D | null | undefined;
let family: string | undefined;

function widthsIn(weight: number) {
  family ??= getComputedStyle(document.documentElement).getPropertyValue("--font-sign");
  const font = `${weight} ${MEASURED_PX}px ${family}`;
  const known = new Map<string, number>();
  return (text: string) => {
    pen ??= document.createElement("canvas").getContext("2d");
    if (pen && !known.has(text)) {
      pen.font = font;
      known.set(text, pen.measureText(text).width / MEASURED_PX);
    }
    return known.get(text) ?? text.length;
  };
}

/** Until a typeface has come, its stand-in is what is measured. */
function useFontLoads(): number {
  const [loads, setLoads] = useState(0);
  useEffect(() => {
    let shown = true;
    const count = () => shown && setLoads((before) => before + 1);
    // Safari tells of no load by an event.
    if (document.fonts.status === "loading") void document.fonts.ready.then(count);
    document.fonts.addEventListener("loadingdone", count);
    return () => {
      shown = false;
      document.fonts.removeEventListener("loadingdone", count);
    };
  }, []);
  return loads;
}

interface Props {
  text: string;
  /** In smaller type. */
  beneath?: string;
  class?: string;
}

/**
 * Fills the box that it is given, in type of at most `--largest`. A word is hyphenated only where the type would
 * otherwise be smaller than `--comfortable`.
 */
export function FittedText({ text, beneath = "", class: more = "" }: Props) {
  const loads = useFontLoads();
  return useMemo(() => {
    const paragraphs = [{ text, scale: 1, widthOf: widthsIn(500) }];
    if (beneath) paragraphs.push({ text: beneath, scale: BENEATH_SCALE, widthOf: widthsIn(400) });
    const style = {
      "--unbroken": largestSize(blocksOf(paragraphs, false)),
      "--broken": largestSize(blocksOf(paragraphs, true)),
    };
    return (
      <span key={loads} class={`fitted-text ${more}`}>
        <span style={style}>
          <span dir="auto">{words(text)}</span>
          {beneath && <small dir="auto">{words(beneath)}</small>}
        </span>
      </span>
    );
  }, [text, beneath, more, loads]);
}

/** Each is a block, which a browser breaks only if it is longer than a whole line. */
function words(text: string) {
  return wordsOf(text).map((word, place) => [
    <span key={place}>{breakable(word.trimEnd())}</span>,
    word.endsWith(" ") && " ",
  ]);
}
