import { useReply } from "../gateway/context";
import { useWords } from "../words/words";
import { Sketch } from "./Sketch";

/** The portrait and signature in a signed passport, fetched anew when `version` changes. */
export function Likeness({ player, version }: { player: string; version?: bigint }) {
  const { say } = useWords();
  const passport = useReply("showPassport", { player }, version)?.passport;
  return (
    <div class="likeness">
      <Sketch label={say("ui.passport.portrait")} strokes={passport?.portrait?.strokes} />
      <Sketch label={say("ui.passport.signature")} strokes={passport?.signature?.strokes} />
    </div>
  );
}
