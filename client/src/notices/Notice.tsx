import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";
import { Button } from "../widgets/Button";
import { chime } from "../widgets/sounds";

/** How long a notice waits to be read, by the game's clock. A phone may lie in a pocket for a while. */
export const UNREAD_SECONDS = 300;

interface Props {
  /** The path of an icon. */
  icon: string;
  title: string;
  onDismiss: () => void;
  children: ComponentChildren;
}

/** Something to be acknowledged. A phone chimes as it comes. */
export function Notice({ icon, title, onDismiss, children }: Props) {
  const { tell } = useTranslator();
  useEffect(chime, []);
  return (
    <div class="notice" role="group" aria-label={title}>
      <div class="notice-title">
        <Icon path={icon} /> {title}
      </div>
      <Button onClick={onDismiss}>{tell("ui.notice.read")}</Button>
      <div class="notice-body">{children}</div>
    </div>
  );
}
