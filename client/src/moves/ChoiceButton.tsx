import { ActionButton, labelOf } from "../actions/ActionButton";
import type { ControlProps } from "../actions/offered";
import { deedState, rentAndState } from "../board/deeds";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { choicesOnBoard, letterOf } from "./choices";

/** An option of a local rule set, with what awaits the player on its square. */
export function ChoiceButton({ action }: ControlProps) {
  const room = useRoom();
  const translator = useTranslator();
  const { tell } = translator;
  const { country, player, squares } = action;
  const letter = letterOf(action, choicesOnBoard(room, country));

  function about(number: number): string | undefined {
    const price = room.edition(country).squares[number]?.price;
    const deed = room.board(country).deeds.find(({ square }) => square === number);
    if (!deed) return price ? tell("ui.travel.forSale", { country, price }) : undefined;
    const { owner } = deed;
    if (owner === player) return [tell("ui.travel.yours"), ...deedState(deed, translator)].join(" · ");
    return `${tell("ui.deed.owner", { owner })} · ${rentAndState(deed, country, translator)}`;
  }

  return (
    <ActionButton action={action}>
      <span class="choice">
        {letter && (
          <b class="letter" aria-hidden="true">
            {letter}
          </b>
        )}
        <span>
          {labelOf(action, translator)} {squares.length === 1 && <small>{squares.map(about)}</small>}
        </span>
      </span>
    </ActionButton>
  );
}
