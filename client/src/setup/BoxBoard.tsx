import type { ComponentChildren } from "preact";
import { layOutSquares } from "../board/layout";
import { useCountryLook } from "../design/countryLook";
import type { Square } from "../gen/protos/game_pb";
import { useTranslator } from "../i18n/translator";
import { breadthOf } from "../widgets/letters";
import "./box-board.css";

interface Props {
  country: string;
  squares: Square[];
  /** As typed, by square. */
  names: string[];
  priceOf: (square: Square) => string;
  chosen: number;
  onChoose: (square: number) => void;
  /** They stand in the middle of the board. */
  children: ComponentChildren;
}

export const groupColour = ({ group }: Square) => `var(--group-${group}, var(--group-other))`;

/** A picture of the cardboard, with GO where it lies on the table, on which a deed is chosen. */
export function BoxBoard({ country, squares, names, priceOf, chosen, onChoose, children }: Props) {
  const translator = useTranslator();
  const { columns, rows, positions } = layOutSquares(squares.length);
  return (
    <div
      class="box-board country"
      style={{ ...useCountryLook(country), "--columns": columns, "--rows": rows }}
    >
      <div class="box-ring patterned">
        {squares.map((square, number) => {
          const { row = 1, column = 1, span = 1 } = positions[number] ?? {};
          const name = square.group ? (names[number] ?? "") : translator.square(number, country);
          const style = {
            gridArea: `${row} / ${column} / span ${span}`,
            "--longest-word": Math.max(...name.split(/(?<=-)|\s/).map(breadthOf)),
          };
          return square.group ? (
            <button
              key={number}
              type="button"
              class={name === square.name ? "box-square" : "box-square changed"}
              style={{ ...style, "--group": groupColour(square) }}
              aria-label={`${name}, ${priceOf(square)}`}
              aria-pressed={number === chosen}
              onClick={() => onChoose(number)}
            >
              <bdi>{name}</bdi>
            </button>
          ) : (
            <div key={number} class="box-square" style={style}>
              <bdi>{name}</bdi>
            </div>
          );
        })}
        <div class="box-middle">{children}</div>
      </div>
    </div>
  );
}
