import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { Card, Fold } from "../widgets/Card";
import { lazily } from "../widgets/lazily";

const TokenPicker = lazily(() => import("./TokenPicker"));

/** `open` is for the lobby, where there is time for it. */
export function TokenChoice({ player, open }: { player: string; open?: boolean }) {
  const { tell } = useTranslator();
  const [action] = useRoom().offered({ kind: "chooseToken", player });
  const Frame = open ? Card : Fold;
  if (!action) return null;
  return (
    <Frame title={tell("ui.do.chooseToken")}>
      <TokenPicker action={action} />
    </Frame>
  );
}
