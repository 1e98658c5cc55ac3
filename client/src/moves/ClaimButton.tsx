import { ActionButton } from "../actions/ActionButton";
import type { ControlProps } from "../actions/offered";
import { useTranslator } from "../i18n/translator";

/** Where owners are not told of rent, the action has no amount: they ask on the off chance. */
export function ClaimButton({ action }: ControlProps) {
  const { tell } = useTranslator();
  if (action.amount > 0n) return <ActionButton action={action} tone="main" />;
  return (
    <ActionButton action={action}>
      {tell("ui.do.claimRent.unknown", { country: action.country })}
    </ActionButton>
  );
}
