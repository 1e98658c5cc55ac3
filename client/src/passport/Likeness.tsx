import { useWords } from "../i18n/translator";
import { Sketch } from "./Sketch";
import { useDrawings } from "./useDrawings";

/** The portrait and signature in a signed passport. */
export function Likeness({ player }: { player: string }) {
  const { say } = useWords();
  const passport = useDrawings(player);
  return (
    <div class="likeness">
      <Sketch label={say("ui.passport.portrait")} strokes={passport?.portrait?.strokes} />
      <Sketch label={say("ui.passport.signature")} strokes={passport?.signature?.strokes} />
    </div>
  );
}
