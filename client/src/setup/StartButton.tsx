import { ActionButton } from "../actions/ActionButton";
import type { ControlProps } from "../actions/offered";
import { useTranslator } from "../i18n/translator";

export function StartButton({ action }: ControlProps) {
  const { tell } = useTranslator();
  const { kind } = action.command;
  const waives = kind.case === "start" && kind.value.waivePassports;
  return (
    <ActionButton action={action} tone={waives ? undefined : "main"}>
      {tell(waives ? "ui.start.waiving" : "ui.do.start")}
    </ActionButton>
  );
}
