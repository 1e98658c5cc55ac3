import { ActionButton } from "../actions/ActionButton";
import type { ControlProps } from "../actions/offered";
import { useWords } from "../i18n/translator";

export function StartButton({ action }: ControlProps) {
  const { say } = useWords();
  const { kind } = action.command;
  const waives = kind.case === "start" && kind.value.waivePassports;
  return (
    <ActionButton action={action} tone={waives ? undefined : "main"}>
      {say(waives ? "ui.start.waiving" : "ui.do.start")}
    </ActionButton>
  );
}
