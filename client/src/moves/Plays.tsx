import { Controls } from "../actions/Controls";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { areMany } from "./choices";
import { SquareChoice } from "./SquareChoice";

/** What a local rule set lets a player do unasked. `named` is for a screen that answers for several. */
export function Plays({ player, named }: { player: string; named?: boolean }) {
  const { tell } = useTranslator();
  const plays = useRoom().offered({ place: "play", player });
  if (plays.length === 0) return null;
  const listed = areMany(plays) ? plays.filter(({ squares }) => squares.length === 1) : [];
  return (
    <div class="prompt plays" role="group" aria-label={tell("ui.plays.of", { player })}>
      <div class="faint">{named ? tell("ui.plays.of", { player }) : tell("ui.plays")}</div>
      {listed.length > 0 && <SquareChoice choices={listed} />}
      <Controls actions={plays.filter((play) => !listed.includes(play))} />
    </div>
  );
}
