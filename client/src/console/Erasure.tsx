import { ActionForm } from "../actions/ActionForm";
import { useWords } from "../i18n/translator";
import { useRoom } from "../room/context";
import { offerOf, type About } from "./offers";

/** Erases a player's name or drawings, or a country's anthem, for good. */
export function Erasure({ paper, player = "", country = "" }: About & { paper: string }) {
  const action = offerOf(useRoom(), "erase", { player, country });
  const { say, tell } = useWords();
  if (!action) return null;
  return (
    <ActionForm
      action={action}
      label={tell({ key: `ui.do.erase.${paper}` })}
      warning={say("ui.warn.erase")}
      filling={{ kind: { case: "erase", value: { paper } } }}
    />
  );
}
