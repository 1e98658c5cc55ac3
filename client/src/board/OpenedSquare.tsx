import { createPortal, type ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** The element that holds the squares. */
  board: HTMLElement | null;
  onClose: () => void;
  children: ComponentChildren;
}

/** In pixels, as in `styles/board.css`. */
const SMALLEST_WITH_NAMES = 520;

/**
 * Holds the card of a square that has been tapped. It lies on a board that has room for it, or else over a phone's
 * page, so that the question below can still be answered. A tap beside the card puts it away.
 */
export function OpenedSquare({ label, board, onClose, children }: Props) {
  const hasRoom = board?.matches(".board") && board.clientWidth >= SMALLEST_WITH_NAMES;
  const seat = !hasRoom && !board?.closest("dialog") && board?.closest(".seat");
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    if (seat) shown?.show();
    else shown?.showModal();
    return () => shown?.close();
  }, [hasRoom, seat]);

  // It is the last thing on the page, and the Tab key would leave for the browser's own controls.
  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") onClose();
    const buttons = [...(dialog.current?.querySelectorAll("button:enabled") ?? [])];
    const [first] = buttons;
    if (event.key !== "Tab" || event.shiftKey || event.target !== buttons.at(-1)) return;
    event.preventDefault();
    if (first instanceof HTMLElement) first.focus();
  }
  // A button that has done its job goes, and takes the focus along.
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      dialog.current?.querySelector("button")?.focus({ preventScroll: true });
  });

  const onClick = ({ target, currentTarget }: Event) => target === currentTarget && onClose();
  if (hasRoom)
    return (
      <div class="opened-square" data-layer onClick={onClick}>
        {children}
      </div>
    );
  const card = (
    <dialog
      ref={dialog}
      class="opened-square"
      aria-label={label}
      onClick={onClick}
      onCancel={onClose}
      onKeyDown={onKeyDown}
    >
      {children}
    </dialog>
  );
  return seat ? createPortal(card, seat) : card;
}
