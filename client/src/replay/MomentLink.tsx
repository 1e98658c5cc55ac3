import { useContext } from "preact/hooks";
import { useWords } from "../i18n/translator";
import { linkTo } from "./address";
import { JumpContext } from "./Jump";

/** Selected and left to be copied: over plain HTTP a page has no clipboard. */
export function MomentLink({ served }: { served: boolean }) {
  const { say } = useWords();
  const { here } = useContext(JumpContext);
  return (
    <div class="field">
      <input
        readOnly
        aria-label={say("ui.replay.link")}
        value={new URL(linkTo(here), location.href).href}
        onFocus={(event) => event.currentTarget.select()}
      />
      <small>{say(served ? "ui.replay.link.served" : "ui.replay.link.exported")}</small>
    </div>
  );
}
