import expandIcon from "icon:arrows-out-bold";
import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";
import { choicesOnBoard } from "../moves/choices";
import { useRoom } from "../room/context";
import { Token } from "../widgets/Token";
import { groupColour } from "./deeds";
import { boxOf, layOutSquares } from "./layout";

interface Props {
  country: string;
  player: string;
  onClick: () => void;
}

/** The whole board at a glance: its colours, and where everybody stands. A tap opens it. */
export function MiniBoard({ country, player, onClick }: Props) {
  const room = useRoom();
  const { tell } = useTranslator();
  const { squares } = room.edition(country);
  const { seats } = room.board(country);
  const { columns, rows, positions } = layOutSquares(squares.length);
  const boxes = positions.map((position) => boxOf(position, columns, rows));
  const marked = choicesOnBoard(room, country).flatMap((choice) =>
    choice.place === "move" ? choice.squares : [],
  );

  return (
    <button
      type="button"
      class="mini-board"
      aria-label={tell("ui.board.whole")}
      aria-haspopup="dialog"
      data-layer
      onClick={onClick}
    >
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {boxes.map(({ left, top, width, height }, number) => {
          const square = squares[number];
          const usual = square?.kind === "street" ? groupColour(square) : "var(--on-night)";
          const isDimmed = marked.length > 0 && !marked.includes(number);
          return (
            <rect
              key={number}
              {...{ width, height }}
              x={left}
              y={top}
              style={{ fill: usual }}
              opacity={isDimmed ? 0.3 : 1}
            />
          );
        })}
      </svg>
      <Icon path={expandIcon} />
      {seats.map((seat) => {
        const box = boxes[seat.square];
        const style = box && { left: `${box.left + box.width / 2}%`, top: `${box.top + box.height / 2}%` };
        return (
          <span key={seat.player} class={seat.player === player ? "mine" : ""} style={style}>
            <Token player={seat.player} />
          </span>
        );
      })}
    </button>
  );
}
