import { useEffect } from "preact/hooks";
import type { Sentence } from "../gen/protos/game_pb";
import { useRoom } from "../room/context";
import { Button } from "../widgets/Button";
import { useWords } from "../words/words";

const REFUSAL_SHOWN_MS = 10_000;

/** What holds up the whole screen. */
export function Banners({ offline }: { offline: boolean }) {
  const { paused, phase } = useRoom().world;
  const { say } = useWords();
  return (
    <div role="status">
      {offline && <p class="banner bad">{say("ui.offline")}</p>}
      {paused && phase !== "ended" && <p class="banner">{say("ui.paused")}</p>}
      {phase === "closing" && <p class="banner">{say("ui.closing")}</p>}
    </div>
  );
}

export function Refusal({ refusal, onDismiss }: { refusal: Sentence; onDismiss: () => void }) {
  const { say, tell } = useWords();
  useEffect(() => {
    const timer = setTimeout(onDismiss, REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal, onDismiss]);

  return (
    <div class="refusal spread" role="alert">
      <p>{tell(refusal)}</p>
      <Button onClick={onDismiss}>{say("ui.close")}</Button>
    </div>
  );
}
