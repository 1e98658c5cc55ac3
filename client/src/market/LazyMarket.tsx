// All that a phone loads of the market before it knows that its game has one.

import { useTranslator } from "../i18n/translator";
import { openPanel } from "../player/panelRequests";
import { Button, type Tone } from "../widgets/Button";
import { lazily } from "../widgets/lazily";

const load = () => import("./playerParts");

export const LazyMarketPanel = lazily(async () => ({ default: (await load()).Panel }));
export const LazyMarketNotices = lazily(async () => ({ default: (await load()).Notices }));
export const LazyMarketInWallet = lazily(async () => ({ default: (await load()).InWallet }));

/** By player: the currency that they last looked at, or were sent to. */
export const chosenCurrencies = new Map<string, string>();

interface Props {
  player: string;
  country?: string;
  tone?: Tone;
  onGone?: () => void;
}

export function ToMarketButton({ player, country, tone, onGone }: Props) {
  const { tell } = useTranslator();
  function go() {
    if (country) chosenCurrencies.set(player, country);
    openPanel(player, "market");
    onGone?.();
  }
  return (
    <Button tone={tone} onClick={go}>
      {tell("ui.toMarket")}
    </Button>
  );
}
