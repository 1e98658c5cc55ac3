import { useContext } from "preact/hooks";
import { useTranslator } from "../../i18n/translator";
import { JumpContext } from "./MomentAnchor";
import { linkTo } from "./pageState";

/** Selected and left to be copied: over plain HTTP a page has no clipboard. */
export function MomentAddress({ served }: { served: boolean }) {
  const { tell } = useTranslator();
  const { here } = useContext(JumpContext);
  return (
    <div class="field">
      <input
        readOnly
        aria-label={tell("ui.replay.link")}
        value={new URL(linkTo(here), location.href).href}
        onFocus={(event) => event.currentTarget.select()}
      />
      <small>{tell(served ? "ui.replay.link.served" : "ui.replay.link.exported")}</small>
    </div>
  );
}
