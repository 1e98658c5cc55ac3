import { useRef, useState } from "preact/hooks";
import { LanguagePicker } from "../i18n/LanguagePicker";
import { useTranslator } from "../i18n/translator";
import { RulesPage } from "../rules/RulesPage";
import { Button } from "../widgets/Button";

/** Lays the rules over the table's screen, which plays on beneath them. */
export function RulesButton({ country }: { country: string }) {
  const { tell } = useTranslator();
  const dialog = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(false);

  function show() {
    setOpen(true);
    dialog.current?.showModal();
  }

  return (
    <>
      <Button tone="quiet" onClick={show}>
        {tell("ui.table.rules")}
      </Button>
      <dialog
        ref={dialog}
        class="table-rules"
        aria-label={tell("ui.table.rules")}
        onClose={() => setOpen(false)}
      >
        <header class="spread">
          <span>{open && <LanguagePicker />}</span>
          <Button tone="main" onClick={() => dialog.current?.close()}>
            {tell("ui.close")}
          </Button>
        </header>
        {open && <RulesPage country={country} />}
      </dialog>
    </>
  );
}
