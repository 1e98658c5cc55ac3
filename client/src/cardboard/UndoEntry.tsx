import { ActionForm } from "../actions/ActionForm";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";

/** Takes back what this screen entered last, after saying what that was. */
export function UndoEntry({ country }: { country: string }) {
  const room = useRoom();
  const { tell, say } = useTranslator();
  const [action] = room.offered({ kind: "undoEntry", country });
  if (!action) return null;
  const entry = action.command.question;
  const told = room.news
    .filter(({ ledger, commit }) => ledger === country && commit === entry)
    .flatMap(({ sentence }) => (sentence ? [say(sentence)] : []));
  // The key takes the question away when another entry is made, so that a yes is never about that one.
  return (
    <ActionForm
      key={String(entry)}
      action={action}
      warning={[tell("ui.warn.undoEntry"), ...told].join(" ")}
    />
  );
}
