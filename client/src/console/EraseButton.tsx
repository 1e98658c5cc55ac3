import { ActionForm } from "../actions/ActionForm";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { offerOf, type About } from "./CommandControl";

/** Erases a player's name or drawings, or a country's anthem, for good. */
export function EraseButton({ paper, player = "", country = "" }: About & { paper: string }) {
  const action = offerOf(useRoom(), "erase", { player, country });
  const { tell, say } = useTranslator();
  if (!action) return null;
  return (
    <ActionForm
      action={action}
      label={say({ key: `ui.do.erase.${paper}` })}
      warning={tell("ui.warn.erase")}
      filling={{ kind: { case: "erase", value: { paper } } }}
    />
  );
}
