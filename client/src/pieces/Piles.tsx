import { useTranslator } from "../i18n/translator";
import { PieceArt } from "./PieceArt";
import { describePile, type Pile } from "./pile";

/** A longer row would not fit the middle of a phone's board. */
const LONGEST_ROW = 12;

/** Each with its name and count. One that fills up is drawn as a row, with the places that are still free. */
export function Piles({ piles }: { piles: Pile[] }) {
  const translator = useTranslator();
  return piles.map((pile, index) => (
    <span key={index} class="pile">
      <span>
        {Array.from({ length: pile.most <= LONGEST_ROW ? pile.most || 1 : 1 }, (_, place) => (
          <PieceArt key={place} kind={pile.kind} faded={place >= pile.count} />
        ))}
      </span>
      {describePile(pile, translator)}
    </span>
  ));
}

/** Where there is room only for a picture and a number. */
export function SmallPiles({ piles }: { piles: Pile[] }) {
  const translator = useTranslator();
  return piles.map((pile, index) => (
    <span
      key={index}
      class="small-pile"
      role="img"
      aria-label={describePile(pile, translator)}
      title={describePile(pile, translator)}
    >
      <PieceArt kind={pile.kind} />
      {(pile.count !== 1 || pile.most > 0) && pile.count}
    </span>
  ));
}
