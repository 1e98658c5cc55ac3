import { lettersOf } from "../widgets/letters";

/** A short word or figure on the flaps of a departures board. Only the letters that change turn over. */
export function FlapBoard({ text }: { text: string }) {
  return (
    <span class="flaps" role="img" aria-label={text}>
      {lettersOf(text).map((letter, place) => (
        <span key={`${place} ${letter}`} class={/[\s:.,]/.test(letter) ? "" : "flap"}>
          {letter}
        </span>
      ))}
    </span>
  );
}
