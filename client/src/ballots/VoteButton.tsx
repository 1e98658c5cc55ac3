import noIcon from "icon:thumbs-down-fill";
import yesIcon from "icon:thumbs-up-fill";
import { ActionButton } from "../actions/ActionButton";
import type { ControlProps } from "../actions/offered";
import { Icon } from "../design/Icon";
import { useTranslator } from "../i18n/translator";

/** Yes and no look alike, so that the screen recommends neither. */
export function VoteButton({ action }: ControlProps) {
  const { kind } = action.command;
  const yes = kind.case === "vote" && kind.value.yes;
  return (
    <ActionButton action={action}>
      <Icon path={yes ? yesIcon : noIcon} />
      {useTranslator().tell(yes ? "ui.ballot.yes" : "ui.ballot.no")}
    </ActionButton>
  );
}
