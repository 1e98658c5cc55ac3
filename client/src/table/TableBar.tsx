import { LanguagePicker } from "../i18n/LanguagePicker";
import { useTranslator } from "../i18n/translator";
import { FullScreenButton } from "../projector/FullScreenButton";
import { GameClock } from "../widgets/clocks";
import { RulesButton } from "./RulesButton";

export function TableBar({ country }: { country: string }) {
  const { flagged } = useTranslator();
  return (
    <header class="bar">
      <h1>{flagged(country)}</h1>
      <GameClock />
      <RulesButton country={country} />
      <LanguagePicker />
      <span class="full-screen">
        <FullScreenButton />
      </span>
    </header>
  );
}
