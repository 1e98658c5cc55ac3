import { useReply } from "../gateway/context";
import { useWords } from "../words/words";
import { Sketch } from "./Sketch";

/** The portrait and signature in a signed passport. */
export function Likeness({ player }: { player: string }) {
  const { say } = useWords();
  const passport = useReply("showPassport", { player })?.passport;
  return (
    <div class="likeness">
      <Sketch label={say("ui.passport.portrait")} strokes={passport?.portrait?.strokes} />
      <Sketch label={say("ui.passport.signature")} strokes={passport?.signature?.strokes} />
    </div>
  );
}
