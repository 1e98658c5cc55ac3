import { useTranslator } from "../i18n/translator";
import { Sketch } from "./Sketch";
import { useDrawings } from "./useDrawings";

/** The portrait and signature in a signed passport. */
export function PortraitAndSignature({ player }: { player: string }) {
  const { tell } = useTranslator();
  const passport = useDrawings(player);
  return (
    <div class="portrait-and-signature">
      <Sketch label={tell("ui.passport.portrait")} strokes={passport?.portrait?.strokes} />
      <Sketch label={tell("ui.passport.signature")} strokes={passport?.signature?.strokes} />
    </div>
  );
}
