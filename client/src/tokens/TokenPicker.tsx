import type { ControlProps } from "../actions/offered";
import { useCommand } from "../actions/useCommand";
import { useTranslator } from "../i18n/translator";
import { withMessages } from "../i18n/WithMessages";
import { Icon } from "../design/Icon";
import { useRoom } from "../room/context";
import { Token } from "../widgets/Token";
import { FIGURES } from "./figures";
import "./token-picker.css";

/** One tap takes a figure. */
function TokenPicker({ action }: ControlProps) {
  const room = useRoom();
  const { tell, say } = useTranslator();
  const { send } = useCommand(action);
  const own = room.player(action.player)?.token?.figure;
  return (
    <div class="token-picker" role="group" aria-label={tell("ui.do.chooseToken")}>
      <Token key={own} player={action.player} />
      <div>
        {Object.entries(FIGURES).map(([figure, path]) => (
          <button
            key={figure}
            type="button"
            aria-label={say({ key: `ui.figure.${figure}` })}
            aria-pressed={figure === own}
            disabled={figure !== own && room.world.takenFigures.includes(figure)}
            onClick={() => void send({ kind: { case: "chooseToken", value: { figure } } })}
          >
            <Icon path={path} />
          </button>
        ))}
      </div>
    </div>
  );
}

export default withMessages(["tokens"], TokenPicker);
