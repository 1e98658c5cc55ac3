import type { Token as Look } from "../gen/protos/views_pb";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { FIGURES } from "../tokens/figures";
import { OUTLINES } from "../tokens/outlines";
import "../tokens/token.css";

/** For whoever is not a player, such as the bank, or is not shown to this screen. */
const BLANK = { figure: "", outline: "circle", colour: 11 };

const colourOf = (colour: number) => `var(--token-${colour})`;

export function usePlayerColour(player: string): string {
  return colourOf((useRoom().player(player)?.token ?? BLANK).colour);
}

interface ArtProps extends Pick<Look, "figure" | "outline" | "colour"> {
  mark?: string;
}

/** It is 2.2 times as large as its type. */
export function TokenArt({ figure, outline, colour, mark = "" }: ArtProps) {
  return (
    <svg class={`token ${colour % 2 ? "pale" : ""} ${mark}`} viewBox="-7 -7 114 114" aria-hidden="true">
      <path class="token-rim" d={OUTLINES[outline]} />
      <path class="token-body" d={OUTLINES[outline]} style={{ fill: colourOf(colour) }} />
      <path class="token-figure" d={FIGURES[figure]} transform="translate(19.3 19.3) scale(.24)" />
    </svg>
  );
}

/** A player's piece. Its figure and outline tell it from any other, so colour is never the only sign. */
export function Token({ player, mark }: { player: string; mark?: string }) {
  const { figure, outline, colour } = useRoom().player(player)?.token ?? BLANK;
  return <TokenArt {...{ figure, outline, colour, mark }} />;
}

export function PlayerName({ player }: { player: string }) {
  return (
    <span class="player-name">
      <Token player={player} />
      <bdi>{useTranslator().player(player)}</bdi>
    </span>
  );
}
