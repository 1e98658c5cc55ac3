import { useState } from "preact/hooks";
import { ActionButton } from "../actions/ActionButton";
import { identity, type ControlProps } from "../actions/offered";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { questionFor } from "../room/rounds";
import { recall, remember } from "../widgets/deviceStorage";
import { CheckField } from "../widgets/fields";
import { RealDice } from "./RealDice";

export function ThrowControl({ action }: ControlProps) {
  const room = useRoom();
  const { tell, knows } = useTranslator();
  const [ownCards, setOwnCards] = useState(() => recall("ownCards") !== "false");
  const isOnScreen = room.settings.dice !== "real" || room.player(action.player)?.remote;
  if (isOnScreen) return <ActionButton action={action} tone="main" />;

  // A throw with no dice to enter is what the table's rules have a player do first, such as drawing a card.
  const { cards, squares } = room.edition(action.country);
  const hasCardSquares = squares.some(({ kind }) => cards.some(({ deck }) => deck === kind));
  const moves = questionFor(room.board(action.country), action.player)?.kind === "throw";
  const mayDraw =
    moves && knows("ui.dice.ownCards", action.country) && (hasCardSquares || action.typedDice === 0);

  function chooseCards(own: boolean) {
    remember("ownCards", String(own));
    setOwnCards(own);
  }

  return (
    <div class="real-dice">
      {action.typedDice > 0 ? (
        <RealDice key={`${identity(action)} ${action.typedDice}`} action={action} ownCards={ownCards} />
      ) : (
        <ActionButton
          action={action}
          tone="main"
          filling={{ kind: { case: "throwDice", value: { ownCards } } }}
        />
      )}
      {mayDraw && <CheckField label={tell("ui.dice.ownCards")} value={ownCards} onChange={chooseCards} />}
    </div>
  );
}
