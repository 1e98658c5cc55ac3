import diceIcon from "icon:dice-five-fill";
import type { ComponentChildren } from "preact";
import { Icon } from "../design/Icon";
import { useTranslator, type Translator } from "../i18n/translator";
import { HomePrice } from "../wallet/HomePrice";
import { TopUpNote } from "../wallet/TopUpNote";
import { Button, type Tone } from "../widgets/Button";
import { factsOf, meaningOf, type ControlProps, type Offered } from "./offered";
import { useCommand, type Cost, type Filling } from "./useCommand";

interface Props extends ControlProps {
  tone?: Tone;
  filling?: Filling;
  cost?: Cost;
  children?: ComponentChildren;
}

export function labelOf(action: Offered, { say }: Translator): string {
  const variant = action.whyNot ? ".exchanging" : "";
  return say(action.label ?? { key: `ui.do.${action.kind}${variant}`, facts: factsOf(action) });
}

/** An action that takes one tap. */
export function ActionButton({ action, tone, filling, cost, children }: Props) {
  const translator = useTranslator();
  const { send, busy, opensIn, topUp } = useCommand(action, cost);
  const { player, country, amount } = action;
  const exchanges = topUp.length > 0;
  const meaning = meaningOf(action, [filling, exchanges]);

  return (
    <Button {...{ tone, busy, opensIn, meaning }} onClick={() => void send(filling)}>
      {children ?? (
        <>
          {action.kind === "throwDice" && !action.label && <Icon path={diceIcon} />}
          {labelOf(action, translator)} {!exchanges && <HomePrice {...{ player, country, amount }} />}
        </>
      )}
      <TopUpNote topUp={topUp} />
    </Button>
  );
}
