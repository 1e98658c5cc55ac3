import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";

interface Props {
  title: string;
  onOpen?: () => void;
  children: ComponentChildren;
}

/** What is inside exists only while the dialog is open. */
export function DialogButton({ title, onOpen, children }: Props) {
  const { tell } = useTranslator();
  const [open, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (open) dialog.current?.showModal();
  }, [open]);

  function show() {
    onOpen?.();
    setOpen(true);
  }
  return (
    <>
      <Button tone="quiet" onClick={show}>
        {title}
      </Button>
      <dialog ref={dialog} class="replay-dialog" aria-label={title} onClose={() => setOpen(false)}>
        {open && (
          <div class="stack">
            <h2>{title}</h2>
            {children}
            <Button onClick={() => dialog.current?.close()}>{tell("ui.close")}</Button>
          </div>
        )}
      </dialog>
    </>
  );
}
