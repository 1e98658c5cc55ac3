import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** Over the whole screen, where the board has no room for it. */
  modal: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** Holds the card of a square that has been tapped. A tap beside the card puts it away. */
export function OpenedSquare({ label, modal, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), [modal]);
  const onClick = ({ target, currentTarget }: Event) => target === currentTarget && onClose();
  return modal ? (
    <dialog ref={dialog} class="opened-square" aria-label={label} onClick={onClick} onClose={onClose}>
      {children}
    </dialog>
  ) : (
    <div class="opened-square" data-layer onClick={onClick}>
      {children}
    </div>
  );
}
